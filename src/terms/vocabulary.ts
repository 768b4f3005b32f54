import { fold } from '../similarity/text/fold.ts';
import { wordSet } from './word-set.ts';

// Folded, and for all languages at once, since a title is often too short to tell its language.
const RANKING =
  wordSet(`best top greatest favorite favourite essential ultimate ranked ranking rankings popular worst finest
  list lists melhor melhores maiores favoritos essenciais lista mejor mejores imprescindibles meilleur meilleure
  meilleurs meilleures classement liste incontournables beste besten bestenliste rangliste migliori classifica
  おすすめ ランキング ベスト 人気 最佳 排行 排行榜 排名 推荐 十大`);
const KINDS =
  wordSet(`recipe recipes guide guides review reviews tutorial checklist syllabus faq comparison receita receitas
  guia resenha ementa receta recetas resena recette recettes comparatif rezept rezepte anleitung vergleich ricetta
  ricette recept レシピ 食谱 菜谱 做法 指南`);
const FILLERS = wordSet(`easy simple quick great good perfect amazing awesome delicious complete full free updated
  time times year years day days week weeks month months today minute minutes mins hour hours second seconds
  thing things people lot lots bit ways read buy made makes making add added adding put set find found give love work
  works start check click learn show shows include includes included including based note must-read all-time
  large small medium big high low long short total number part page pages post posts home site website online
  cup cups tablespoon tablespoons tbsp teaspoon teaspoons tsp ounce ounces pound pounds gram grams inch inches
  xicara xicaras colher colheres taza tazas cucharada cucharadas cuillere cuilleres essloffel teeloffel
  january february march april june july august september october november december
  facil faceis simples tempo tempos minutos ler tiempo tiempos ano anos dia dias horas leer historia facile temps
  heures annee lire zeit zeiten minuten stunden einfach lesen`);

/** "Best", "top", "ranking": a word that makes a title that of a list, whatever the list is about. */
export const isRankingWord = (word: string): boolean => RANKING.has(fold(word));

/** "Recipe", "guide", "review": a word that names a kind of page. */
export const isKindWord = (word: string): boolean => KINDS.has(fold(word));

/** A word that is no stop word, but is as much at home in one topic as in any other. */
export const isFiller = (word: string): boolean => FILLERS.has(fold(word));
