import type { Language } from './language.ts';
import type { Prose } from './prose.ts';

export const portuguese: Language = {
  code: 'pt',
  dialects: ['pt-PT'],
  otherCountryNames: { CZ: 'República Tcheca', NL: 'Holanda', US: 'Estados Unidos da América' },
  words: {
    link: 'a as o os um uma e ou de do da dos das em no na nos nas para por com ao',
    amount: `grama litro xicara xic colher colheres sopa cha copo pitada lata dente maco fatia unidade pacote caixa
      grande medio media pequeno pequena`,
    unit: 'polegada',
    quarter: 'norte sul nova novo',
    aside: 'edicao versao parte ltda fresco fresca gosto qb',
  },
  numbers: `um/uma dois/duas três quatro cinco seis sete oito nove dez onze doze treze catorze/quatorze quinze
    dezesseis/dezasseis dezessete/dezassete dezoito dezenove/dezanove vinte`,
  tens: 'trinta quarenta cinquenta sessenta setenta oitenta noventa cem',
  irregularPlurals: 'paes pao',
  compounds: {
    changing: 'caldo molho suco sumo extrato polpa raspas vinagre oleo amido creme doce coco amendoim soja condensado',
    pairs: 'leite po',
    closers: 'ou para',
  },
  anyTopic: 'melhor melhores lista todos tempos',
  columnNames: `posicao nome titulo autor artista livro filme ano data preco quantidade valor nota pontos tipo
    categoria marca modelo produto descricao pais cidade estado ingrediente`,
  page: {
    next: /(?:página )?seguinte|pr[oó]xim[ao](?: página)?|avançar/,
    loadMore: /(?:carregar|mostrar|ver) mais(?: \p{L}+)?/u,
    pageParameter: /pagina/,
    framingHeading: /introdução|conclusão|leia (?:também|mais)|veja também/,
    asideHeading: /relacionad[oa]s|também|mais lidas|índice|sumário/,
    commentsHeading: /coment[aá]rios?/,
    questionsHeading: /perguntas/,
    thingsHeading: /ingredientes?/,
    stepsHeading: /(?:modo de )?prepar(?:o|ação)|instruções/,
    advert: /publicidade|anúncio/,
    menuEntry: /in[ií]cio|sobre|contac?to/,
    results: /resultados?/,
    showing: /mostrando|exibindo/,
    rangeLink: /de|a/,
    date: /(?:de )?\S+ (?:de )?\d{4}\b/,
    listTitle: /melhores|lista|dicas/,
    beforeCount: /top|melhores/,
    afterCount: /melhores|maiores|piores|mais/,
    article: /os|as/,
    pluralEnding: /s/,
    notCounted: /minuto|hora|dia|semana|mes|ano/,
    rankLabel: /n[uú]mero|posi[cç][aã]o|passo|dica/,
    place: /lugar/,
    ordinalEnding: /\.?[ºª]/,
    tie: /empate/,
    rankColumn: /posi[cç][aã]o|colocação/,
    pictureColumn: /imagem/,
  },
};

export const portugueseProse: Prose = {
  commonWords: 'de a o que e do da em um para com uma os no se na por mais as dos das ao é melhores',
  telltale: /[ãõ]|ê$/,
  notStopWords: `adeus ampla amplas amplo amplos ano anos apoio área baixo breve certeza coisa coisas conselho custa
    dia dúvida exemplo falta favor fim final forma geral grupo hora horas lado local lugar maioria máximo meio mês
    meses momento nível noite nome número obra parte ponto pontos posição questão relação sistema tarde trabalho
    viagem quarto quinta zero`,
  everyday: `ampla amplas amplo amplos ano dia apoio área baixo breve certeza coisa coisas custa dúvida exemplo falta favor
    fim final forma geral grupo hora lado local lugar maioria máximo meio mês meses momento nível noite nome número
    parte ponto pontos posição questão relação sistema tarde`,
  pluralEndings: [
    [/[õã]es$/, 'ão'],
    [/ãs$/, 'ã'],
    [/éis$/, 'el'],
  ],
  isHeadFirst: true,
  titleWords: {
    ranking: 'melhor melhores maiores favoritos essenciais lista',
    kind: 'receita receitas guia resenha ementa',
    padding: 'facil faceis simples ler',
    measure: 'xicara xicaras colher colheres gramas minutos',
    vague: 'tempo tempos ano anos dia dias horas historia coisa coisas',
    furniture: 'navegacao comentario comentarios compartilhe categorias publicidade relacionados',
  },
  subjectLinks: 'de do da dos das',
  nameStarts: 'nova novo',
  callouts: 'nota aviso',
  abbreviations: 'dr dra sr sra prof',
};
