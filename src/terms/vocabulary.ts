import { fold } from '../text/fold.ts';
import { wordSet } from './word-set.ts';

/** Folded, and for all languages at once, since a title is often too short to tell its language. */
const WORDS = {
  /** Makes a title that of a list, whatever the list is about. */
  ranking: `best top greatest favorite favorites favourite favourites essential ultimate ranked ranking rankings popular
    worst finest list lists must-read must-have melhor melhores maiores favoritos essenciais lista mejor mejores
    imprescindibles meilleur meilleure meilleurs meilleures classement liste incontournables beste besten bestenliste
    rangliste migliori classifica おすすめ ランキング ベスト 人気 最佳 排行 排行榜 排名 推荐 十大`,
  /** Names a kind of page. */
  kind: `recipe recipes guide guides review reviews tutorial checklist syllabus faq comparison poll receita receitas guia
    resenha ementa receta recetas resena recette recettes comparatif rezept rezepte anleitung vergleich ricetta ricette
    recept レシピ 食谱 菜谱 做法 指南`,
  /** Praise and everyday verbs, which are no part of any subject. */
  padding: `easy simple quick great good perfect amazing awesome delicious complete updated classic all-time go-to read buy
    made makes making add adds added adding put find found give try include includes included including based
    specify specifies require requires required create creates cause continue remove let lets counting comparing
    discover choose facil faceis simples ler leer facile lire einfach einfacher einfache lesen`,
  /** Says how much of something follows. */
  measure: `cup cups tablespoon tablespoons tbsp teaspoon teaspoons tsp ounce ounces pound pounds gram grams inch inches
    minute minutes min mins xicara xicaras colher colheres taza tazas cucharada cucharadas cuillere cuilleres essloffel
    teeloffel gramm gramas gramos grammes minutos minuten`,
  /** As much at home in one topic as in any other, unless a phrase such as "time travel" holds it. */
  vague: `time times year years day days week weeks month months today hour hours seconds thing things people lot lots bit
    ways set love work works start check click learn show shows note large small medium big high low long short full
    free total number part page pages post posts home site website online information case cases type types form
    result results order place point end side step steps line item items current default existing additional
    general specific multiple single hot cold fresh equal similar common important main real true false right left open
    bad hard ready top-level original special normal standard basic certain entire previous following individual
    feel run runs running turn stop bring leave hold move return returns returning change changes help provide provides
    apply applies exist exists pass passed write call calls fact reason kind sort rest half matter section sections
     date inc ltd llc pdf download january february march april june july august
    september october november december tempo tempos tiempo tiempos ano anos dia dias horas historia temps heures annee
    zeit zeiten stunden`,
  /** Heads a part of a site, and not of a document. A page printed to PDF has no other sign of these. */
  furniture: `navigation menu sidebar breadcrumb footer search searches contents comment comments reply replies share
    subscribe subscription newsletter follow social related categories category tags jump skip login advertisement
    sponsored copyright privacy contact facebook twitter instagram pinterest youtube navegacao navegacion comentario
    comentarios commentaire commentaires kommentar kommentare compartilhe compartir partager teilen categorias
    kategorien publicidade publicidad publicite werbung anzeige relacionados`,
} as const;

export type WordRole = keyof typeof WORDS;

const ROLES = new Map(
  Object.entries(WORDS).flatMap(([role, words]) => [...wordSet(words)].map((word) => [fold(word), role as WordRole])),
);

/** Whether the word is one of the few that say nothing of a topic, in one of these ways. */
export function hasRole(word: string, ...roles: WordRole[]): boolean {
  const role = ROLES.get(fold(word));
  return role !== undefined && roles.includes(role);
}
