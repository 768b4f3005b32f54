// Written by `npm run generate:world-names`. Each line is a key and its names.
/*! Names from Unicode CLDR 48.0, © Unicode, Inc., under the Unicode License: https://www.unicode.org/license.txt */
export const WORLD_NAMES: Readonly<Record<'ascii' | 'other', string>> = {
  ascii: `currency:AED|verenigde arabische emiraten dirham|united arab emirates dirham|dirham des emirats arabes unis|vae dirham|dirham degli emirati arabi uniti|dirham zea|dirham dos emirados arabes unidos|dirham de los emiratos arabes unidos
currency:AFN|afghaanse afghani|afghan afghani|afghani afghan|afghanischer afghani|afghani|afgani afganskie|afegane afegao|afegani afegao|afgani afgano
currency:ALL|albanese lek|albanian lek|lek albanais|albanischer lek|lek albanese|lek albanski|lek albanes
currency:AMD|armeense dram|armenian dram|dram armenien|armenischer dram|dram armeno|dram armenski|dram armenio
currency:ANG|nederlands antilliaanse gulden|netherlands antillean guilder|florin antillais|niederlandische antillen gulden|fiorino delle antille olandesi|gulden antylski|florim das antilhas holandesas|florin antillano|florin de las antillas neerlandesas
currency:AOA|angolese kwanza|angolan kwanza|kwanza angolais|angolanischer kwanza|kwanza angolano|kwanza angolska|kuanza angoleno
currency:ARS|argentijnse peso|argentine peso|peso argentin|argentinischer peso|peso argentino|peso argentynskie
currency:AUD|australische dollar|australian dollar|dollar australien|australischer dollar|dollaro australiano|dolar australijski|dolar australiano
currency:AWG|arubaanse gulden|aruban florin|florin arubais|aruba florin|fiorino di aruba|florin arubanski|florim arubano|florim de aruba|florin arubeno
currency:AZN|azerbeidzjaanse manat|azerbaijani manat|manat azeri|aserbaidschan manat|manat azero|manat azerski|manat azerbaiyano
currency:BAM|bosnische convertibele mark|bosnia herzegovina convertible mark|mark convertible bosniaque|konvertible mark bosnien und herzegowina|marco convertibile della bosnia herzegovina|marka zamienna bosni i hercegowiny|marco conversivel da bosnia e herzegovina|marco bosnio herzegovino conversivel|marco convertible de bosnia y herzegovina
currency:BBD|barbadaanse dollar|barbadian dollar|dollar barbadien|barbados dollar|dollaro di barbados|dolar barbadoski|dolar barbadense
currency:BDT|bengalese taka|bangladeshi taka|taka bangladeshi|bangladesch taka|taka bangladese|taka bengalska|taka bengali|taka bangladesi
currency:BGN|bulgaarse lev|bulgarian lev|lev bulgare|bulgarischer lew|lev bulgaro|lew bulgarski|leva bulgara
currency:BHD|bahreinse dinar|bahraini dinar|dinar bahreini|bahrain dinar|dinaro del bahrein|dinar bahranski|dinar bareinita|dinar baremita|dinar bareini
currency:BIF|burundese frank|burundian franc|franc burundais|burundi franc|franco del burundi|frank burundyjski|franco burundiano|franco burundes
currency:BMD|bermuda dollar|bermudan dollar|dollar bermudien|dollaro delle bermuda|dolar bermudzki|dolar bermudense|dolar bermudeno|dolar de bermudas
currency:BND|bruneise dollar|brunei dollar|dollar bruneien|dollaro del brunei|dolar brunejski|dolar bruneano
currency:BOB|boliviaanse boliviano|bolivian boliviano|boliviano bolivien|bolivianischer boliviano|boliviano|boliviano boliwijskie|boliviano da bolivia
currency:BRL|braziliaanse real|brazilian real|real bresilien|brasilianischer real|real brasiliano|real brazylijski|real brasileiro|real brasileno
currency:BSD|bahamaanse dollar|bahamian dollar|dollar bahameen|bahamas dollar|dollaro delle bahamas|dolar bahamski|dolar bahamense|dolar das bahamas|dolar bahameno
currency:BTN|bhutaanse ngultrum|bhutanese ngultrum|ngultrum bouthanais|bhutan ngultrum|ngultrum bhutanese|ngultrum bhutanski|ngultrum butanes|gultrum butanes
currency:BWP|botswaanse pula|botswanan pula|pula botswanais|botswanischer pula|pula del botswana|pula botswanska|pula botsuanesa|pula de botswana|pula botsuano
currency:BYN|belarussische roebel|belarusian ruble|rouble bielorusse|weissrussischer rubel|rublo bielorusso|rubel bialoruski|rublo bielorrusso|rublo bielorruso
currency:BZD|belizaanse dollar|belize dollar|dollar belizeen|dollaro del belize|dolar belizenski|dolar belizenho|dolar belizense|dolar beliceno
currency:CAD|canadese dollar|canadian dollar|dollar canadien|kanadischer dollar|dollaro canadese|dolar kanadyjski|dolar canadense|dolar canadiano|dolar canadiense
currency:CDF|congolese frank|congolese franc|franc congolais|kongo franc|franco congolese|frank kongijski|franco congoles|franco congoleno
currency:CHF|zwitserse frank|swiss franc|franc suisse|schweizer franken|franco svizzero|frank szwajcarski|franco suico|franco suizo
currency:CLP|chileense peso|chilean peso|peso chilien|chilenischer peso|peso cileno|peso chilijskie|peso chileno
currency:CNY|chinese yuan|yuan renminbi chinois|renminbi yuan|yuan cinese|juan chinski|yuan chines|yuan|yuan renminbi
currency:COP|colombiaanse peso|colombian peso|peso colombien|kolumbianischer peso|peso colombiano|peso kolumbijskie
currency:CRC|costa ricaanse colon|costa rican colon|colon costaricain|costa rica colon|colon costaricano|colon kostarykanski|colon costarriquenho|colon costa riquenho|colon costarricense
currency:CUC|cubaanse convertibele peso|cuban convertible peso|peso cubain convertible|kubanischer peso konvertibel|peso cubano convertibile|peso kubanskie wymienialne|peso cubano conversivel|peso cubano convertible
currency:CUP|cubaanse peso|cuban peso|peso cubain|peso cubano|peso kubanskie
currency:CVE|kaapverdische escudo|cape verdean escudo|escudo capverdien|cabo verde escudo|escudo capoverdiano|escudo zielonoprzyladkowe|escudo cabo verdiano|escudo de cabo verde
currency:CZK|tsjechische kroon|czech koruna|couronne tcheque|tschechische krone|corona ceca|korona czeska|coroa tcheca|coroa checa|corona checa
currency:DJF|djiboutiaanse frank|djiboutian franc|franc djiboutien|dschibuti franc|franco di gibuti|frank dzibutyjski|franco djiboutiano|franco jibutiano|franco yibutiano
currency:DKK|deense kroon|danish krone|couronne danoise|danische krone|corona danese|korona dunska|coroa dinamarquesa|corona danesa
currency:DOP|dominicaanse peso|dominican peso|peso dominicain|dominikanischer peso|peso dominicano|peso dominikanskie
currency:DZD|algerijnse dinar|algerian dinar|dinar algerien|algerischer dinar|dinaro algerino|dinar algierski|dinar argelino
currency:EGP|egyptisch pond|egyptian pound|livre egyptienne|agyptisches pfund|sterlina egiziana|funt egipski|libra egipcia
currency:ERN|eritrese nakfa|eritrean nakfa|nafka erythreen|eritreischer nakfa|nakfa eritreo|nakfa erytrejska|nakfa da eritreia|nakfa eritreia
currency:ETB|ethiopische birr|ethiopian birr|birr ethiopien|athiopischer birr|birr etiope|birr etiopski|bir etiope
currency:EUR|euro
currency:FJD|fiji dollar|fijian dollar|dollar fidjien|fidschi dollar|dollaro delle figi|dolar fidzyjski|dolar fijiano|dolar fiyiano
currency:FKP|falklandeilands pond|falkland islands pound|livre des iles malouines|falkland pfund|sterlina delle falkland|funt falklandzki|libra malvinense|libra das ilhas falkland
currency:GBP|britse pond|british pound|livre sterling|britisches pfund|sterlina britannica|funt szterling|libra esterlina|libra esterlina britanica
currency:GEL|georgische lari|georgian lari|lari georgien|georgischer lari|lari georgiano|lari gruzinskie
currency:GHS|ghanese cedi|ghanaian cedi|cedi ghaneen|ghanaischer cedi|cedi ghanese|cedi ghanskie|cedi ganes|cedi ghanes
currency:GIP|gibraltarees pond|gibraltar pound|livre de gibraltar|gibraltar pfund|sterlina di gibilterra|funt gibraltarski|libra de gibraltar|libra gibraltarena
currency:GMD|gambiaanse dalasi|gambian dalasi|dalasi gambien|gambia dalasi|dalasi gambiano|dalasi gambijskie
currency:GNF|guinese frank|guinean franc|franc guineen|guinea franc|franco della guinea|frank gwinejski|franco guineano|franco guineense
currency:GTQ|guatemalteekse quetzal|guatemalan quetzal|quetzal guatemalteque|guatemaltekischer quetzal|quetzal guatemalteco|quetzal gwatemalski|quetzal da guatemala
currency:GYD|guyaanse dollar|guyanaese dollar|dollar du guyana|guyana dollar|dollaro della guyana|dolar gujanski|dolar guianense|dolar da guiana|dolar guyanes
currency:HKD|hongkongse dollar|hong kong dollar|dollar de hong kong|hongkong dollar|dollaro di hong kong|dolar hongkonski|dolar de hong kong|dolar hongkones
currency:HNL|hondurese lempira|honduran lempira|lempira hondurien|honduras lempira|lempira honduregna|lempira honduraska|lempira hondurenha|lempira das honduras|lempira hondureno
currency:HRK|kroatische kuna|croatian kuna|kuna croate|kroatischer kuna|kuna croata|kuna chorwacka
currency:HTG|haitiaanse gourde|haitian gourde|gourde haitienne|haitianische gourde|gourde haitiano|gourde haitanski|gurde haitiano
currency:HUF|hongaarse forint|hungarian forint|forint hongrois|ungarischer forint|fiorino ungherese|forint wegierski|florim hungaro|forint hungaro|forinto hungaro
currency:IDR|indonesische roepia|indonesian rupiah|roupie indonesienne|indonesische rupiah|rupia indonesiana|rupia indonezyjska|rupia indonesia
currency:ILS|israelische nieuwe shekel|israeli new shekel|nouveau shekel israelien|israelischer neuer schekel|nuovo siclo israeliano|nowy szekel izraelski|novo shekel israelense|sheqel novo israelita|nuevo sequel israeli
currency:INR|indiase roepie|indian rupee|roupie indienne|indische rupie|rupia indiana|rupia indyjska|rupia india
currency:IQD|iraakse dinar|iraqi dinar|dinar irakien|irakischer dinar|dinaro iracheno|dinar iracki|dinar iraquiano|dinar iraqui
currency:IRR|iraanse rial|iranian rial|riyal iranien|iranischer rial|rial iraniano|rial iranski|rial irani
currency:ISK|ijslandse kroon|icelandic krona|couronne islandaise|islandische krone|corona islandese|korona islandzka|coroa islandesa|corona islandesa
currency:JMD|jamaicaanse dollar|jamaican dollar|dollar jamaicain|jamaika dollar|dollaro giamaicano|dolar jamajski|dolar jamaicano
currency:JOD|jordaanse dinar|jordanian dinar|dinar jordanien|jordanischer dinar|dinaro giordano|dinar jordanski|dinar jordaniano|dinar jordano
currency:JPY|japanse yen|japanese yen|yen japonais|japanischer yen|yen giapponese|jen japonski|iene japones|yen japones
currency:KES|keniaanse shilling|kenyan shilling|shilling kenyan|kenia schilling|scellino keniota|szyling kenijski|xelim queniano|chelin keniano
currency:KGS|kirgizische som|kyrgyz som|som kirghize|kirgisischer som|som kirghiso|som kirgiski|som quirguiz|som kirguis
currency:KHR|cambodjaanse riel|cambodian riel|riel cambodgien|kambodschanischer riel|riel cambogiano|riel kambodzanski|riel cambojano|riel camboyano
currency:KMF|comorese frank|comorian franc|franc comorien|komoren franc|franco comoriano|frank komoryjski|franco comorense
currency:KPW|noord koreaanse won|north korean won|won nord coreen|nordkoreanischer won|won nordcoreano|won polnocnokoreanski|won norte coreano|won norcoreano
currency:KRW|zuid koreaanse won|south korean won|won sud coreen|sudkoreanischer won|won sudcoreano|won poludniowokoreanski|won sul coreano|won surcoreano
currency:KWD|koeweitse dinar|kuwaiti dinar|dinar koweitien|kuwait dinar|dinaro kuwaitiano|dinar kuwejcki|dinar kuwaitiano|dinar kuwaiti
currency:KYD|kaaimaneilandse dollar|cayman islands dollar|dollar des iles caimans|kaiman dollar|dollaro delle isole cayman|dolar kajmanski|dolar das ilhas cayman|dolar das ilhas caimao|dolar de las islas caiman
currency:KZT|kazachse tenge|kazakhstani tenge|tenge kazakh|kasachischer tenge|tenge kazako|tenge kazachskie|tenge cazaque|tengue kazajo|tenge kazajo
currency:LAK|laotiaanse kip|laotian kip|kip laotien|laotischer kip|kip laotiano|kip laotanski|kip laosiano
currency:LBP|libanees pond|lebanese pound|livre libanaise|libanesisches pfund|lira libanese|funt libanski|libra libanesa
currency:LKR|sri lankaanse roepie|sri lankan rupee|roupie srilankaise|sri lanka rupie|rupia di sri lanka|rupia lankijska|rupia cingalesa|rupia do sri lanka|rupia esrilanquesa
currency:LRD|liberiaanse dollar|liberian dollar|dollar liberien|liberianischer dollar|dollaro liberiano|dolar liberyjski|dolar liberiano
currency:LSL|lesothaanse loti|lesotho loti|loti lesothan|loti|loti del lesotho|loti sotyjskie|loti lesotiano|loti lesotense
currency:LYD|libische dinar|libyan dinar|dinar libyen|libyscher dinar|dinaro libico|dinar libijski|dinar libio
currency:MAD|marokkaanse dirham|moroccan dirham|dirham marocain|marokkanischer dirham|dirham marocchino|dirham marokanski|dirham marroquino|dirham marroqui
currency:MDL|moldavische leu|moldovan leu|leu moldave|moldau leu|leu moldavo|lej moldawski|leu moldavio
currency:MGA|malagassische ariary|malagasy ariary|ariary malgache|madagaskar ariary|ariary malgascio|ariary malgaski|ariary malgaxe|ariari malgaxe|ariari malgache
currency:MKD|macedonische denar|macedonian denar|denar macedonien|mazedonischer denar|dinaro macedone|denar macedonski|dinar macedonio
currency:MMK|myanmarese kyat|myanmar kyat|kyat myanmarais|myanmarischer kyat|kyat di myanmar|kiat birmanski|quiate mianmarense|kyat de mianmar|kiat de myanmar
currency:MNT|mongoolse tugrik|mongolian tugrik|tugrik mongol|mongolischer togrog|tugrik mongolo|tugrik mongolski
currency:MOP|macause pataca|macanese pataca|pataca macanaise|macao pataca|pataca di macao|pataca makau|pataca macaense
currency:MRU|mauritaanse ouguiya|mauritanian ouguiya|ouguiya mauritanien|mauretanischer ouguiya|ouguiya della mauritania|ugija mauretanska|ouguiya mauritana|uguiya mauritano
currency:MUR|mauritiaanse roepie|mauritian rupee|roupie mauricienne|mauritius rupie|rupia mauriziana|rupia maurytyjska|rupia mauriciana
currency:MVR|maldivische rufiyaa|maldivian rufiyaa|rufiyaa maldivienne|malediven rufiyaa|rufiyaa delle maldive|rupia malediwska|rupia maldivana|rufiya maldiva
currency:MWK|malawische kwacha|malawian kwacha|kwacha malawite|malawi kwacha|kwacha malawiano|kwacha malawijska|kwacha malauiana|kwacha malauiano|kuacha malaui|kwacha malaui
currency:MXN|mexicaanse peso|mexican peso|peso mexicain|mexikanischer peso|peso messicano|peso meksykanskie|peso mexicano
currency:MYR|maleisische ringgit|malaysian ringgit|ringgit malais|malaysischer ringgit|ringgit malese|ringgit malezyjski|ringgit malaio|ringit malasio
currency:MZN|mozambikaanse metical|mozambican metical|metical mozambicain|mosambikanischer metical|metical mozambicano|metical mozambicki|metical mocambicano|metical mozambiqueno
currency:NAD|namibische dollar|namibian dollar|dollar namibien|namibia dollar|dollaro namibiano|dolar namibijski|dolar namibiano|dolar namibio
currency:NGN|nigeriaanse naira|nigerian naira|naira nigerian|nigerianischer naira|naira nigeriana|naira nigeryjska|naira nigeriano
currency:NIO|nicaraguaanse cordoba|nicaraguan cordoba|cordoba oro nicaraguayen|nicaragua cordoba|cordoba nicaraguense|cordoba nikaraguanska|cordoba nicaraguano|cordoba oro
currency:NOK|noorse kroon|norwegian krone|couronne norvegienne|norwegische krone|corona norvegese|korona norweska|coroa norueguesa|corona noruega
currency:NPR|nepalese roepie|nepalese rupee|roupie nepalaise|nepalesische rupie|rupia nepalese|rupia nepalska|rupia nepalesa|rupia nepali
currency:NZD|nieuw zeelandse dollar|new zealand dollar|dollar neo zelandais|neuseeland dollar|dollaro neozelandese|dolar nowozelandzki|dolar neozelandes
currency:OMR|omaanse rial|omani rial|riyal omanais|omanischer rial|rial omanita|rial omanski|rial omanense|rial omani
currency:PAB|panamese balboa|panamanian balboa|balboa panameen|panamaischer balboa|balboa panamense|balboa panamski|balboa panamenho|balboa do panama|balboa panameno
currency:PEN|peruaanse sol|peruvian sol|sol peruvien|peruanischer sol|sol peruviano|sol peruwianski|novo sol peruano|sol peruano
currency:PGK|papoea nieuw guinese kina|papua new guinean kina|kina papouan neo guineen|papua neuguineischer kina|kina papuana|kina papuanska|kina papuasia|kina papu
currency:PHP|filipijnse peso|philippine peso|peso philippin|philippinischer peso|peso filippino|peso filipinskie|peso filipino
currency:PKR|pakistaanse roepie|pakistani rupee|roupie pakistanaise|pakistanische rupie|rupia pakistana|rupia pakistanska|rupia paquistanesa|rupia pakistani
currency:PLN|poolse zloty|polish zloty|zloty polonais|polnischer zloty|zloty polacco|zloty polski|zloty polones|zloti polaco|esloti polaco
currency:PYG|paraguayaanse guarani|paraguayan guarani|guarani paraguayen|paraguayischer guarani|guarani paraguayano|guarani paragwajskie|guarani paraguaio|guarani paraguayo
currency:QAR|qatarese rial|qatari riyal|riyal qatari|katar riyal|rial qatariano|rial katarski|rial catariano|rial catarense|rial catari
currency:RON|roemeense leu|romanian leu|leu roumain|rumanischer leu|leu rumeno|lej rumunski|leu romeno|leu rumano
currency:RSD|servische dinar|serbian dinar|dinar serbe|serbischer dinar|dinaro serbo|dinar serbski|dinar servio|dinar serbio
currency:RUB|russische roebel|russian ruble|rouble russe|russischer rubel|rublo russo|rubel rosyjski|rublo ruso
currency:RWF|rwandese frank|rwandan franc|franc rwandais|ruanda franc|franco ruandese|frank ruandyjski|franco ruandes
currency:SAR|saoedi arabische riyal|saudi riyal|riyal saoudien|saudi rial|riyal saudita|rial saudyjski|rial saudita|rial saudi
currency:SBD|salomon dollar|solomon islands dollar|dollar des iles salomon|salomonen dollar|dollaro delle isole salomone|dolar wysp salomona|dolar das ilhas salomao|dolar salomonense
currency:SCR|seychelse roepie|seychellois rupee|roupie des seychelles|seychellen rupie|rupia delle seychelles|rupia seszelska|rupia seichelense|rupia seychellense
currency:SDG|soedanees pond|sudanese pound|livre soudanaise|sudanesisches pfund|sterlina sudanese|funt sudanski|libra sudanesa
currency:SEK|zweedse kroon|swedish krona|couronne suedoise|schwedische krone|corona svedese|korona szwedzka|coroa sueca|corona sueca
currency:SGD|singaporese dollar|singapore dollar|dollar de singapour|singapur dollar|dollaro di singapore|dolar singapurski|dolar singapuriano|dolar singapurense
currency:SHP|sint heleens pond|st helena pound|saint helena pound|livre de sainte helene|st helena pfund|sterlina di santelena|funt swietej heleny|libra de santa helena|libra santa helenense|libra de santa elena
currency:SLE|sierra leoonse leone|sierra leonean leone|leone sierra leonais|sierra leonischer leone|leone della sierra leone|leone sierraleonski|leone de serra leoa|leona sierraleonesa|leone
currency:SOS|somalische shilling|somali shilling|shilling somalien|somalia schilling|scellino somalo|szyling somalijski|xelim somali|chelin somali
currency:SRD|surinaamse dollar|surinamese dollar|dollar surinamais|suriname dollar|dollaro del suriname|dolar surinamski|dolar surinames|dolar do suriname
currency:SSP|zuid soedanees pond|south sudanese pound|livre sud soudanaise|sudsudanesisches pfund|sterlina sud sudanese|funt poludniowosudanski|libra sul sudanesa|libra sursudanesa
currency:STN|santomese dobra|sao tome principe dobra|sao tome and principe dobra|dobra santomeen|sao tomeischer dobra|dobra di sao tome e principe|dobra wysp swietego tomasza i ksiazecej|dobra de sao tome e principe|dobra santotomense
currency:SVC|salvadoraanse colon|salvadoran colon|colon salvadorien|el salvador colon|colon salvadoregno|colon salwadorski|colom salvadorenho|colon salvadoreno
currency:SYP|syrisch pond|syrian pound|livre syrienne|syrisches pfund|lira siriana|funt syryjski|libra siria
currency:SZL|swazische lilangeni|swazi lilangeni|lilangeni swazi|swasilandischer lilangeni|lilangeni|lilangeni suazi|lilangeni esuatini
currency:THB|thaise baht|thai baht|baht thailandais|thailandischer baht|baht thailandese|baht tajski|baht tailandes|bat tailandes
currency:TJS|tadzjiekse somoni|tajikistani somoni|somoni tadjik|tadschikistan somoni|somoni tagiko|somoni tadzyckie|somoni tadjique|somoni tajique|somoni tayiko
currency:TMT|turkmeense manat|turkmenistani manat|nouveau manat turkmene|turkmenistan manat|manat turkmeno|manat turkmenski|manat turcomeno|manat turcomano
currency:TND|tunesische dinar|tunisian dinar|dinar tunisien|tunesischer dinar|dinaro tunisino|dinar tunezyjski|dinar tunisiano|dinar tunisino|dinar tunecino
currency:TOP|paanga tongan|paanga tongijska|paanga tongano
currency:TRY|turkse lira|turkish lira|livre turque|turkische lira|lira turca|lira turecka
currency:TTD|trinidad en tobago dollar|trinidad tobago dollar|trinidad and tobago dollar|dollar de trinite et tobago|trinidad und tobago dollar|dollaro di trinidad e tobago|dolar trynidadzki|dolar de trinidad e tobago|dolar de trindade e tobago|dolar de trinidad y tobago
currency:TWD|nieuwe taiwanese dollar|new taiwan dollar|nouveau dollar taiwanais|neuer taiwan dollar|nuovo dollaro taiwanese|nowy dolar tajwanski|novo dolar taiwanes|nuevo dolar taiwanes
currency:TZS|tanzaniaanse shilling|tanzanian shilling|shilling tanzanien|tansania schilling|scellino della tanzania|szyling tanzanski|xelim tanzaniano|chelin tanzano
currency:UAH|oekraiense hryvnia|ukrainian hryvnia|hryvnia ukrainienne|ukrainische hrywnja|grivnia ucraina|hrywna ukrainska|hryvnia ucraniano|grivna ucraniana
currency:UGX|oegandese shilling|ugandan shilling|shilling ougandais|uganda schilling|scellino ugandese|szyling ugandyjski|xelim ugandense|chelin ugandes
currency:USD|amerikaanse dollar|us dollar|dollar des etats unis|dollaro statunitense|dolar amerykanski|dolar americano|dolar dos estados unidos|dolar estadounidense
currency:UYU|uruguayaanse peso|uruguayan peso|peso uruguayen|uruguayischer peso|peso uruguayano|peso urugwajskie|peso uruguaio|peso uruguayo
currency:UZS|oezbeekse sum|uzbekistani som|sum ouzbek|usbekistan sum|sum uzbeco|som uzbecki|som uzbeque|sum uzbeko|som uzbeko
currency:VES|venezolaanse bolivar|venezuelan bolivar|bolivar venezuelien|venezolanischer bolivar|bolivar venezuelano|boliwar wenezuelski|bolivar|bolivar venezolano
currency:VND|vietnamese dong|dong vietnamien|vietnamesischer dong|dong vietnamita|dong wietnamski
currency:VUV|vanuatuaanse vatu|vanuatu vatu|vatu vanuatuan|vatu di vanuatu|vatu wanuackie|vatu de vanuatu|vatu vanuatense
currency:WST|samoaanse tala|samoan tala|tala samoan|samoanischer tala|tala samoano|tala samoanskie
currency:XAF|cfa frank|central african cfa franc|franc cfa beac|cfa franc beac|franco cfa beac|frank cfa beac|franco cfa de beac|franco cfa de africa central
currency:XCD|oost caribische dollar|east caribbean dollar|dollar des caraibes orientales|ostkaribischer dollar|dollaro dei caraibi orientali|dolar wschodniokaraibski|dolar do caribe oriental|dolar das caraibas orientais|dolar del caribe oriental
currency:XCG|caribische gulden|caribbean guilder|florin caribeen|karibischer gulden|fiorino caraibico|gulden karaibski|florim do caribe|florim caribenho|florin caribeno
currency:XDR|special drawing rights|droit de tirage special|sonderziehungsrechte|diritti speciali di incasso|specjalne prawa ciagnienia|direitos especiais de giro|derechos especiales de giro
currency:XOF|cfa franc bceao|west african cfa franc|franc cfa bceao|franco cfa bceao|frank cfa|franco cfa de bceao|franco cfa de africa occidental
currency:XPF|cfp frank|cfp franc|franc cfp|franco cfp|frank cfp
currency:XSU|sucre
currency:YER|jemenitische rial|yemeni rial|riyal yemenite|jemen rial|riyal yemenita|rial jemenski|rial iemenita|rial yemeni
currency:ZAR|zuid afrikaanse rand|south african rand|rand sud africain|sudafrikanischer rand|rand sudafricano|rand poludniowoafrykanski|rand sul africano
currency:ZMW|zambiaanse kwacha|zambian kwacha|kwacha zambien|kwacha|kwacha zambiano|kwacha zambijska|kuacha zambiano
currency:ZWG|zimbabwe gold|zimbabwean gold|or du zimbabwe|simbabwe gold|zloto zimbabwe|ouro zimbabueano|ouro zimbabuense|oro zimbabuense
currency:ZWL|dolar zimbabuense
language:aa|afar
language:ab|abchazisch|abkhazian|abkhaze|abchasisch|abcaso|abchaski|abcazio|abjasio
language:ae|avestisch|avestan|avestique|awestyjski|avestico
language:af|afrikaans|africaner|africanes
language:am|amhaars|amharic|amharique|amharisch|amarico|amharski
language:an|aragonees|aragonese|aragonais|aragonesisch|aragonski|aragones
language:ar|arabisch|arabic|arabe|arabo|arabski
language:as|assamees|assamese|assamais|assamesisch|asamski|assames|asames
language:av|avarisch|avaric|avar|awarisch|avaro|awarski|avarico
language:ay|aymara|ajmara|aimara
language:az|azerbeidzjaans|azeri|azerbaijani|azerbaidjanais|aserbaidschanisch|azerbaigiano|azero|azerbejdzanski|azerski|azerbaijano|azerbaiyano
language:ba|basjkiers|bashkir|bachkir|baschkirisch|baschiro|baszkirski|baskir
language:be|belarussisch|belarusian|bielorusse|bielorusso|bialoruski|bielorrusso|bielorruso
language:bg|bulgaars|bulgarian|bulgare|bulgarisch|bulgaro|bulgarski
language:bh|bhojpuri|bhodjpouri|bhodschpuri|bhodzpuri|bhoyapuri
language:bi|bislama|bichelamar
language:bm|bambara
language:bn|bengaals|bangla|bengali|bengalisch|bengalese|bengalski|bengales
language:bo|tibetaans|tibetan|tibetain|tibetisch|tibetano|tybetanski
language:br|bretons|breton|bretonisch|bretone|bretonski|bretao
language:bs|bosnisch|bosnian|bosniaque|bosniaco|bosniacki|bosnio
language:ca|catalaans|catalan|katalanisch|catalano|katalonski|catalao
language:ce|tsjetsjeens|chechen|tchetchene|tschetschenisch|ceceno|czeczenski|checheno
language:ch|chamorro|czamorro
language:co|corsicaans|corsican|corse|korsisch|corso|korsykanski|corsico
language:cr|cree|kri
language:cs|tsjechisch|czech|tcheque|tschechisch|ceco|czeski|tcheco|checo
language:cu|kerkslavisch|church slavic|slavon deglise|kirchenslawisch|slavo ecclesiastico|cerkiewnoslowianski|eslavo eclesiastico
language:cv|tsjoevasjisch|chuvash|tchouvache|tschuwaschisch|ciuvascio|czuwaski|tchuvache|chuvasio
language:cy|welsh|gallois|walisisch|gallese|walijski|gales
language:da|deens|danish|danois|danisch|danese|dunski|dinamarques|danes
language:de|duits|german|allemand|deutsch|tedesco|niemiecki|alemao|aleman
language:dv|divehi|maldivien|dhivehi|malediwski
language:dz|dzongkha|dzonga
language:ee|ewe
language:el|grieks|greek|grec|griechisch|greco|grecki|grego|griego
language:en|engels|english|anglais|englisch|inglese|angielski|ingles
language:eo|esperanto
language:es|spaans|spanish|espagnol|spanisch|spagnolo|hiszpanski|espanhol|espanol
language:et|estisch|estonian|estonien|estnisch|estone|estonski|estoniano|estonio
language:eu|baskisch|basque|basco|baskijski|euskera|vasco
language:fa|perzisch|persian|persan|persisch|persiano|perski|persa
language:ff|fulah|fula|peul|ful|fulani
language:fil|filipijns|filipino|filippino|filipinski
language:fi|fins|finnish|finnois|finnisch|finlandese|finski|finlandes|fines
language:fj|fijisch|fijian|fidjien|figiano|fidzijski|fijiano|fiyiano
language:fo|faeroers|faroese|feroien|faroisch|farerski|feroes
language:fr|frans|french|francais|franzosisch|francese|francuski|frances
language:fy|fries|western frisian|frison occidental|westfriesisch|frisone occidentale|zachodniofryzyjski|frisio ocidental|frisico ocidental
language:ga|iers|irish|irlandais|irisch|irlandese|irlandzki|irlandes
language:gd|schots gaelisch|scottish gaelic|gaelique ecossais|galisch schottland|galisch|gaelico scozzese|szkocki gaelicki|gaelico escoces
language:gl|galicisch|galician|galicien|galiziano|galicyjski|galego|gallego
language:gn|guarani
language:gu|gujarati|goudjarati|gudzarati|guzerate|guyarati
language:gv|manx|mannois|mannese|manes
language:ha|hausa|haoussa|haussa|hauca
language:he|hebreeuws|hebrew|hebreu|hebraisch|ebraico|hebrajski|hebraico|hebreo
language:hi|hindi
language:ho|hiri motu
language:hr|kroatisch|croatian|croate|croato|chorwacki|croata
language:ht|haitiaans creools|haitian creole|creole haitien|haiti kreolisch|creolo haitiano|kreolski haitanski|haitiano|criollo haitiano
language:hu|hongaars|hungarian|hongrois|ungarisch|ungherese|wegierski|hungaro
language:hy|armeens|armenian|armenisch|armeno|ormianski|armenio
language:hz|herero
language:ia|interlingua
language:id|indonesisch|indonesian|indonesiano|indonezyjski|indonesio
language:ie|interlingue
language:ig|igbo
language:ii|yi|sichuan yi|yi du sichuan|syczuanski|yi de sichuan
language:ik|inupiaq|inupiak|inupiaque
language:io|ido
language:is|ijslands|icelandic|islandais|islandisch|islandese|islandzki|islandes
language:it|italiaans|italian|italienisch|italiano|wloski
language:iu|inuktitut
language:ja|japans|japanese|japonais|japanisch|giapponese|japonski|japones
language:jv|javaans|javanese|javanais|javanisch|giavanese|jawajski|javanes
language:ka|georgisch|georgian|georgiano|gruzinski
language:kg|kikongo|kongolesisch|congoles
language:ki|gikuyu|kikuyu|kikuju|quicuio
language:kj|kuanyama|kwanyama|cuanhama
language:kk|kazachs|kazakh|kasachisch|kazako|kazachski|cazaque|kazajo
language:kl|groenlands|kalaallisut|groenlandais|gronlandisch|groenlandese|grenlandzki|groenlandes|gronelandes
language:km|khmer|khmerski|jemer
language:kn|kannada|canarim|canares
language:ko|koreaans|korean|coreen|koreanisch|coreano|koreanski
language:kr|kanuri|kanouri|canuri
language:ks|kasjmiri|kashmiri|cachemiri|kaschmiri|kaszmirski|caxemira|cachemir
language:ku|koerdisch|kurdish|kurde|kurdisch|curdo|kurdyjski|kurdo
language:kv|komi
language:kw|cornish|cornique|kornisch|cornico|kornijski
language:ky|kirgizisch|kyrgyz|kirghize|kirgisisch|kirghiso|kirgiski|quirguiz|kirguis
language:la|latijn|latin|latein|latino|lacinski|latim
language:lb|luxemburgs|luxembourgish|luxembourgeois|luxemburgisch|lussemburghese|luksemburski|luxemburgues
language:lg|luganda|ganda
language:li|limburgs|limburgish|limbourgeois|limburgisch|limburghese|limburski|limburgues
language:ln|lingala
language:lo|laotiaans|lao|laotisch|laotanski|laosiano
language:lt|litouws|lithuanian|lituanien|litauisch|lituano|litewski
language:lu|luba katanga|luba katanga kiluba|luba catanga
language:lv|lets|latvian|letton|lettisch|lettone|lotewski|letao|leton
language:mg|malagassisch|malagasy|malgache|malgascio|malgaski|malgaxe
language:mh|marshallees|marshallese|marshallais|marschallesisch|marszalski|marshales
language:mi|maori|maoryjski
language:mk|macedonisch|macedonian|macedonien|mazedonisch|macedone|macedonski|macedonio
language:ml|malayalam|malajalam|malaiala|malabar
language:mn|mongools|mongolian|mongol|mongolisch|mongolo|mongolski
language:mr|marathi|marati|marata
language:ms|maleis|malay|malais|malaiisch|malese|malajski|malaio|malayo
language:mt|maltees|maltese|maltais|maltesisch|maltanski|maltes
language:my|birmaans|burmese|birman|birmanisch|birmano|birmanski|birmanes
language:na|nauruaans|nauruan|nauruisch|nauruanski|nauruano
language:nb|noors bokmal|norwegian bokmal|norvegien bokmal|norwegisch bokmal|norvegese bokmal|norweski bokmal|bokmal noruegues|noruegues bokmal|noruego bokmal
language:nd|noord ndebele|north ndebele|ndebele du nord|nord ndebele|ndebele del nord|ndebele polnocny|ndebele do norte|ndebele septentrional
language:ne|nepalees|nepali|nepalais|nepalesisch|nepalese|nepalski|nepales
language:ng|ndonga|dongo
language:nl|nederlands|dutch|neerlandais|niederlandisch|olandese|niderlandzki|holandes|neerlandes
language:nn|noors nynorsk|norwegian nynorsk|norvegien nynorsk|norwegisch nynorsk|norvegese nynorsk|norweski nynorsk|nynorsk noruegues|noruegues nynorsk|noruego nynorsk
language:no|noors|norwegian|norvegien|norvegese|noruegues|noruego
language:nr|zuid ndbele|south ndebele|ndebele du sud|sud ndebele|ndebele del sud|ndebele poludniowy|ndebele do sul|ndebele meridional|ndebele del sur
language:nv|navajo|nawaho
language:ny|nyanja|chewa|njandza|nianja
language:oc|occitaans|occitan|okzitanisch|occitano|oksytanski|occitanico
language:oj|ojibwa|odzibwa
language:om|afaan oromo|oromo
language:or|odia|oriya|orija|oria
language:os|ossetisch|ossetic|ossete|ossetico|osetyjski|osseto|osetico
language:pa|punjabi|pendjabi|pendzabski|panjabi|punyabi
language:pi|pali|palijski
language:pl|pools|polish|polonais|polnisch|polacco|polski|polones|polaco
language:ps|pasjtoe|pashto|pachto|paschtu|paszto|pasto|pastun
language:pt|portugees|portuguese|portugais|portugiesisch|portoghese|portugalski|portugues
language:qu|quechua|keczua|quichua
language:rm|reto romaans|romansh|romanche|ratoromanisch|romancio|retoromanski|retorromanico
language:rn|kirundi|rundi|roundi
language:ro|roemeens|romanian|roumain|rumanisch|rumeno|rumunski|romeno|rumano
language:ru|russisch|russian|russe|russo|rosyjski|ruso
language:rw|kinyarwanda|kinya ruanda|quiniaruanda
language:sa|sanskriet|sanskrit|sanscrito|sanskryt
language:sc|sardijns|sardinian|sarde|sardisch|sardo|sardynski
language:sd|sindhi|sindi
language:se|noord samisch|northern sami|same du nord|nordsamisch|sami del nord|polnocnolaponski|sami setentrional|sami do norte|sami septentrional
language:sg|sango
language:si|singalees|sinhala|cingalais|singhalesisch|singalese|syngaleski|cingales
language:sk|slowaaks|slovak|slovaque|slowakisch|slovacco|slowacki|eslovaco
language:sl|sloveens|slovenian|slovene|slowenisch|sloveno|slowenski|esloveno
language:sm|samoaans|samoan|samoanisch|samoano|samoanski
language:sn|shona|xona
language:so|somalisch|somali|somalo|somalijski
language:sq|albanees|albanian|albanais|albanisch|albanese|albanski|albanes
language:sr|servisch|serbian|serbe|serbisch|serbo|serbski|servio|serbio
language:ss|swazi|swati|suazi
language:st|zuid sotho|southern sotho|sotho du sud|sud sotho|sotho del sud|sotho poludniowy|soto do sul|sesoto|sotho meridional|sesotho del sur
language:su|soendanees|sundanese|soundanais|sundanesisch|sundajski|sundanes
language:sv|zweeds|swedish|suedois|schwedisch|svedese|szwedzki|sueco
language:sw|swahili|suaheli|suahili|suaili|suajili
language:ta|tamil|tamoul|tamilski
language:te|telugu|telougou|telugo
language:tg|tadzjieks|tajik|tadjik|tadschikisch|tagico|tadzycki|tadjique|tajique|tayiko
language:th|thai|thailandisch|thailandese|tajski|tailandes
language:ti|tigrinya|tigrigna|tigrino|tigrinia|tigrina
language:tk|turkmeens|turkmen|turkmene|turkmenisch|turcomanno|turkmenski|turcomeno|turcomano
language:tn|tswana|setswana|setsuana
language:to|tongaans|tongan|tongien|tongaisch|tongano|tonganes
language:tr|turks|turkish|turc|turkisch|turco|turecki
language:ts|tsonga
language:tt|tataars|tatar|tatarisch|tataro|tatarski|tartaro
language:ty|tahitiaans|tahitian|tahitien|tahitisch|taitiano|tahitanski|tahitiano
language:ug|oeigoers|uyghur|ouighour|uigurisch|uiguro|ujgurski|uigur
language:uk|oekraiens|ukrainian|ukrainien|ukrainisch|ucraino|ukrainski|ucraniano
language:ur|urdu|ourdou
language:uz|oezbeeks|uzbek|ouzbek|usbekisch|uzbeco|uzbecki|uzbeque|usbeque|uzbeko
language:ve|venda
language:vi|vietnamees|vietnamese|vietnamien|vietnamesisch|vietnamita|wietnamski
language:vo|volapuk|wolapik|volapuque
language:wa|waals|walloon|wallon|wallonisch|vallone|walonski|valao|valon
language:wo|wolof|uolofe
language:xh|xhosa|khosa|xosa
language:yi|jiddisch|yiddish|jidysz|iidiche|yidis
language:yo|yoruba|joruba|ioruba
language:yue|kantonees|cantonese|cantonais|kantonesisch|kantonski|cantones
language:za|zhuang|czuang
language:zh|chinees|chinese|chinois|chinesisch|cinese|chinski|chines|chino
language:zu|zoeloe|zulu|zoulou
region:AC|ascension|ascension island|ile de lascension|isola ascensione|wyspa wniebowstapienia|ilha de ascensao|isla de la ascension|isla ascension
region:AD|andorra|andorre|andora
region:AE|verenigde arabische emiraten|united arab emirates|emirats arabes unis|vereinigte arabische emirate|emirati arabi uniti|zjednoczone emiraty arabskie|emirados arabes unidos|emiratos arabes unidos
region:AF|afghanistan|afganistan|afeganistao
region:AG|antigua en barbuda|antigua barbuda|antigua and barbuda|antigua et barbuda|antigua und barbuda|antigua e barbuda|antigua i barbuda|antigua y barbuda
region:AI|anguilla|anguila
region:AL|albanie|albania|albanien
region:AM|armenie|armenia|armenien
region:AO|angola
region:AQ|antarctica|antarctique|antarktis|antartide|antarktyda|antartida
region:AR|argentinie|argentina|argentine|argentinien|argentyna
region:AS|amerikaans samoa|american samoa|samoa americaines|amerikanisch samoa|samoa americane|samoa amerykanskie|samoa americana
region:AT|oostenrijk|austria|autriche|osterreich
region:AU|australie|australia|australien
region:AW|aruba
region:AX|aland|aland islands|iles aland|alandinseln|isole aland|wyspy alandzkie|ilhas aland|alanda|islas aland
region:AZ|azerbeidzjan|azerbaijan|azerbaidjan|aserbaidschan|azerbaigian|azerbejdzan|azerbaijao|azerbaiyan
region:BA|bosnie en herzegovina|bosnia herzegovina|bosnia and herzegovina|bosnia|bosnie herzegovine|bosnien und herzegowina|bosnia ed erzegovina|bosnia i hercegowina|bosnia e herzegovina|bosnia y herzegovina
region:BB|barbados|barbade
region:BD|bangladesh|bangladesch|bangladesz|bangladeche|banglades
region:BE|belgie|belgium|belgique|belgien|belgio|belgia|belgica
region:BF|burkina faso|burquina faso
region:BG|bulgarije|bulgaria|bulgarie|bulgarien
region:BH|bahrein|bahrain|bahrajn|barein|barem
region:BI|burundi
region:BJ|benin|benim
region:BL|saint barthelemy|st barthelemy|sao bartolomeu|san bartolome
region:BM|bermuda|bermudes|bermudy|bermudas
region:BN|brunei|brunei darussalam
region:BO|bolivia|bolivie|bolivien|boliwia
region:BQ|caribisch nederland|caribbean netherlands|pays bas caribeens|karibische niederlande|caraibi olandesi|niderlandy karaibskie|paises baixos caribenhos|caribe neerlandes
region:BR|brazilie|brazil|bresil|brasilien|brasile|brazylia|brasil
region:BS|bahamas|bahamy|baamas
region:BT|bhutan|bhoutan|butao|butan
region:BV|bouveteiland|bouvet island|ile bouvet|bouvetinsel|isola bouvet|wyspa bouveta|ilha bouvet|isla bouvet
region:BW|botswana|botsuana
region:BY|belarus|bielorussie|bielorussia|bialorus|bielorrussia|bielorrusia
region:BZ|belize|belice
region:CA|canada|kanada
region:CC|cocoseilanden|cocos keeling islands|cocos islands|iles cocos|kokosinseln|isole cocos keeling|isole cocos|wyspy kokosowe|ilhas cocos keeling|ilhas cocos|ilhas dos cocos keeling|ilhas dos cocos|islas cocos
region:CD|congo kinshasa|democratic republic of the congo|kongo kinshasa|demokratyczna republika konga|republica democratica del congo
region:CF|centraal afrikaanse republiek|central african republic|republique centrafricaine|zentralafrikanische republik|repubblica centrafricana|republika srodkowoafrykanska|republica centro africana|republica centroafricana
region:CG|congo brazzaville|republic of the congo|kongo brazzaville|kongo|republica do congo|congo|republica del congo
region:CH|zwitserland|switzerland|suisse|schweiz|svizzera|szwajcaria|suica|suiza
region:CI|ivoorkust|cote divoire|ivory coast|costa davorio|costa do marfim|cote divoire costa do marfim|costa de marfil
region:CK|cookeilanden|cook islands|iles cook|cookinseln|isole cook|wyspy cooka|ilhas cook|islas cook
region:CL|chili|chile|cile
region:CM|kameroen|cameroon|cameroun|kamerun|camerun|camaroes
region:CN|china|chine|cina|chiny
region:CO|colombia|colombie|kolumbien|kolumbia
region:CP|clipperton|clipperton island|ile clipperton|clipperton insel|isola di clipperton|wyspa clippertona|ilha de clipperton|isla clipperton
region:CQ|sark|sercq
region:CR|costa rica|kostaryka
region:CU|cuba|kuba
region:CV|kaapverdie|cape verde|cabo verde|cap vert|capo verde|republika zielonego przyladka
region:CW|curacao|curacau|curazao
region:CX|christmaseiland|christmas island|ile christmas|weihnachtsinsel|isola christmas|wyspa bozego narodzenia|ilha christmas|ilha do natal|isla de navidad
region:CY|cyprus|chypre|zypern|cipro|cypr|chipre
region:CZ|tsjechie|czechia|czech republic|tchequie|tschechien|cechia|czechy|tchequia|chequia|republica tcheca
region:DE|duitsland|germany|allemagne|deutschland|germania|niemcy|alemanha|alemania
region:DG|diego garcia
region:DJ|djibouti|dschibuti|gibuti|dzibuti|djibuti|jibuti|yibuti
region:DK|denemarken|denmark|danemark|danimarca|dania|dinamarca
region:DM|dominica|dominique|dominika
region:DO|dominicaanse republiek|dominican republic|republique dominicaine|dominikanische republik|repubblica dominicana|dominikana|republica dominicana
region:DZ|algerije|algeria|algerie|algerien|algieria|argelia
region:EA|ceuta en melilla|ceuta melilla|ceuta and melilla|ceuta et melilla|ceuta und melilla|ceuta e melilla|ceuta i melilla|ceuta e melilha|ceuta y melilla
region:EC|ecuador|equateur|ekwador|equador
region:EE|estland|estonia|estonie
region:EG|egypte|egypt|agypten|egitto|egipt|egito|egipto
region:EH|westelijke sahara|western sahara|sahara occidental|westsahara|sahara occidentale|sahara zachodnia|saara ocidental|sara ocidental
region:ER|eritrea|erythree|erytrea|eritreia
region:ES|spanje|spain|espagne|spanien|spagna|hiszpania|espanha|espana
region:ET|ethiopie|ethiopia|athiopien|etiopia
region:EU|europese unie|european union|union europeenne|europaische union|unione europea|unia europejska|uniao europeia|union europea
region:FI|finland|finlande|finnland|finlandia
region:FJ|fiji|fidji|fidschi|figi|fidzi|fiyi
region:FK|falklandeilanden|falkland islands|iles malouines|falklandinseln|isole falkland|falklandy|ilhas malvinas|ilhas falkland|islas malvinas
region:FM|micronesia|micronesie|mikronesien|mikronezja
region:FO|faeroer|faroe islands|iles feroe|faroer|isole faer oer|wyspy owcze|ilhas faroe|islas feroe
region:FR|frankrijk|france|frankreich|francia|francja|franca
region:GA|gabon|gabun|gabao
region:GB|verenigd koninkrijk|vk|united kingdom|uk|royaume uni|r u|vereinigtes konigreich|regno unito|wielka brytania|wlk bryt|reino unido|gb|ru
region:GD|grenada|grenade|granada
region:GE|georgie|georgia|georgien|gruzja
region:GF|frans guyana|french guiana|guyane francaise|franzosisch guayana|guyana francese|gujana francuska|guiana francesa|guayana francesa
region:GG|guernsey|guernesey
region:GH|ghana|gana
region:GI|gibraltar|gibilterra
region:GL|groenland|greenland|gronland|groenlandia|grenlandia|gronelandia
region:GM|gambia|gambie
region:GN|guinee|guinea|gwinea|guine
region:GP|guadeloupe|guadalupa|gwadelupa|guadalupe
region:GQ|equatoriaal guinea|equatorial guinea|guinee equatoriale|aquatorialguinea|guinea equatoriale|gwinea rownikowa|guine equatorial|guinea ecuatorial
region:GR|griekenland|greece|grece|griechenland|grecia|grecja
region:GS|zuid georgia en zuidelijke sandwicheilanden|south georgia south sandwich islands|south georgia and south sandwich islands|georgie du sud et les iles sandwich du sud|sudgeorgien und die sudlichen sandwichinseln|georgia del sud e sandwich australi|georgia poludniowa i sandwich poludniowy|ilhas georgia do sul e sandwich do sul|islas georgia del sur y sandwich del sur
region:GT|guatemala|gwatemala
region:GU|guam|guame
region:GW|guinee bissau|guinea bissau|gwinea bissau|guine bissau|guinea bisau
region:GY|guyana|gujana|guiana
region:HK|hongkong sar van china|hongkong|hong kong sar china|hong kong|ras chinoise de hong kong|sonderverwaltungsregion hongkong|ras di hong kong|sra hongkong chiny|sra hongkong|hong kong rae da china|rae de hong kong china|rae de hong kong
region:HM|heard en mcdonaldeilanden|heard mcdonald islands|heard and mcdonald islands|iles heard et macdonald|heard und mcdonaldinseln|isole heard e mcdonald|wyspy heard i mcdonalda|ilhas heard e mcdonald|islas heard y mcdonald
region:HN|honduras
region:HR|kroatie|croatia|croatie|kroatien|croazia|chorwacja|croacia
region:HT|haiti
region:HU|hongarije|hungary|hongrie|ungarn|ungheria|wegry|hungria
region:IC|canarische eilanden|canary islands|iles canaries|kanarische inseln|isole canarie|wyspy kanaryjskie|ilhas canarias|canarias|islas canarias
region:ID|indonesie|indonesia|indonesien|indonezja
region:IE|ierland|ireland|irlande|irland|irlanda|irlandia
region:IL|israel|israele|izrael
region:IM|isle of man|ile de man|isola di man|wyspa man|ilha de man|isla de man
region:IN|india|inde|indien|indie
region:IO|brits indische oceaanterritorium|british indian ocean territory|territoire britannique de locean indien|britisches territorium im indischen ozean|territorio britannico delloceano indiano|brytyjskie terytorium oceanu indyjskiego|territorio britanico do oceano indico|territorio britanico del oceano indico
region:IQ|irak|iraq|iraque
region:IR|iran|ira|irao
region:IS|ijsland|iceland|islande|island|islanda|islandia
region:IT|italie|italy|italien|italia|wlochy
region:JE|jersey
region:JM|jamaica|jamaique|jamaika|giamaica|jamajka
region:JO|jordanie|jordan|jordanien|giordania|jordania
region:JP|japan|japon|giappone|japonia|japao
region:KE|kenia|kenya|quenia
region:KG|kirgizie|kyrgyzstan|kirghizstan|kirgisistan|kirghizistan|kirgistan|quirguistao|kirguistan
region:KH|cambodja|cambodia|cambodge|kambodscha|cambogia|kambodza|camboja|camboya
region:KI|kiribati|quiribati
region:KM|comoren|comoros|comores|komoren|comore|komory|comoras
region:KN|saint kitts en nevis|st kitts nevis|saint kitts nevis|st kitts and nevis|saint kitts and nevis|saint christophe et nieves|st kitts und nevis|saint kitts und nevis|saint kitts e nevis|saint kitts i nevis|sao cristovao e nevis|sao cristovao e neves|san cristobal y nieves
region:KP|noord korea|north korea|coree du nord|nordkorea|corea del nord|korea polnocna|coreia do norte|corea del norte
region:KR|zuid korea|south korea|coree du sud|sudkorea|corea del sud|korea poludniowa|coreia do sul|corea del sur
region:KW|koeweit|kuwait|koweit|kuwejt
region:KY|kaaimaneilanden|cayman islands|iles caimans|kaimaninseln|isole cayman|kajmany|ilhas cayman|ilhas caimao|islas caiman
region:KZ|kazachstan|kazakhstan|kasachstan|kazakistan|cazaquistao|kazajistan
region:LA|laos
region:LB|libanon|lebanon|liban|libano
region:LC|saint lucia|st lucia|sainte lucie|santa lucia
region:LI|liechtenstein|listenstaine
region:LK|sri lanka|sri lanca
region:LR|liberia
region:LS|lesotho|lesoto
region:LT|litouwen|lithuania|lituanie|litauen|lituania|litwa
region:LU|luxemburg|luxembourg|lussemburgo|luksemburg|luxemburgo
region:LV|letland|latvia|lettonie|lettland|lettonia|lotwa|letonia
region:LY|libie|libya|libye|libyen|libia
region:MA|marokko|morocco|maroc|marocco|maroko|marrocos|marruecos
region:MC|monaco|monako
region:MD|moldavie|moldova|republik moldau|moldavia|moldawia
region:ME|montenegro|czarnogora
region:MF|st martin|sao martinho saint martin|san martin
region:MG|madagaskar|madagascar
region:MH|marshalleilanden|marshall islands|iles marshall|marshallinseln|isole marshall|wyspy marshalla|ilhas marshall|islas marshall
region:MK|noord macedonie|north macedonia|macedoine du nord|nordmazedonien|macedonia del nord|macedonia polnocna|macedonia do norte|macedonia del norte
region:ML|mali
region:MM|myanmar birma|myanmar|myanmar burma|myanmar birmanie|myanmar birmania|mjanma birma|mjanma|mianmar birmania|mianmar
region:MN|mongolie|mongolia|mongolei
region:MO|macau sar van china|macau|macao sar china|macao|ras chinoise de macao|sonderverwaltungsregion macau|ras di macao|sra makau chiny|sra makau|makau|macau rae da china|rae de macao china|rae de macao
region:MP|noordelijke marianen|northern mariana islands|iles mariannes du nord|nordliche marianen|isole marianne settentrionali|mariany polnocne|ilhas marianas do norte|islas marianas del norte
region:MQ|martinique|martinica|martynika
region:MR|mauritanie|mauritania|mauretanien|mauretania
region:MS|montserrat|monserrate
region:MT|malta|malte
region:MU|mauritius|maurice|mauricio|mauricia
region:MV|maldiven|maldives|malediven|maldive|malediwy|maldivas
region:MW|malawi|malaui
region:MX|mexico|mexique|mexiko|messico|meksyk
region:MY|maleisie|malaysia|malaisie|malezja|malasia
region:MZ|mozambique|mosambik|mozambico|mozambik|mocambique
region:NA|namibie|namibia
region:NC|nieuw caledonie|new caledonia|nouvelle caledonie|neukaledonien|nuova caledonia|nowa kaledonia|nova caledonia|nueva caledonia
region:NE|niger
region:NF|norfolk|norfolk island|ile norfolk|norfolkinsel|isola norfolk|ilha norfolk|isla norfolk
region:NG|nigeria
region:NI|nicaragua|nikaragua
region:NL|nederland|netherlands|pays bas|niederlande|paesi bassi|holandia|paises baixos|holanda|paises bajos
region:NO|noorwegen|norway|norvege|norwegen|norvegia|norwegia|noruega
region:NP|nepal
region:NR|nauru
region:NU|niue
region:NZ|nieuw zeeland|new zealand|nouvelle zelande|neuseeland|nuova zelanda|nowa zelandia|nova zelandia|nueva zelanda
region:OM|oman|oma
region:PA|panama
region:PE|peru|perou
region:PF|frans polynesie|french polynesia|polynesie francaise|franzosisch polynesien|polinesia francese|polinezja francuska|polinesia francesa
region:PG|papoea nieuw guinea|papua new guinea|papouasie nouvelle guinee|papua neuguinea|papua nuova guinea|papua nowa gwinea|papua nova guine|papua nueva guinea
region:PH|filipijnen|philippines|philippinen|filippine|filipiny|filipinas
region:PK|pakistan|paquistao
region:PL|polen|poland|pologne|polonia|polska
region:PM|saint pierre en miquelon|st pierre miquelon|saint pierre miquelon|st pierre and miquelon|saint pierre and miquelon|saint pierre et miquelon|st pierre und miquelon|saint pierre und miquelon|saint pierre e miquelon|saint pierre i miquelon|sao pedro e miquelao|san pedro y miquelon
region:PN|pitcairneilanden|pitcairn islands|pitcairn|iles pitcairn|pitcairninseln|isole pitcairn|ilhas pitcairn|islas pitcairn
region:PR|puerto rico|porto rico|portorico|portoryko
region:PS|palestijnse gebieden|palestina|palestinian territories|palestine|territoires palestiniens|palastinensische autonomiegebiete|palastina|territori palestinesi|terytoria palestynskie|palestyna|territorios palestinos|territorios palestinianos
region:PT|portugal|portogallo|portugalia
region:PW|palau|palaos
region:PY|paraguay|paragwaj|paraguai
region:QA|qatar|katar|catar
region:RE|reunion|la reunion|riunione|reuniao
region:RO|roemenie|romania|roumanie|rumanien|rumunia|romenia|rumania
region:RS|servie|serbia|serbie|serbien|servia
region:RU|rusland|russia|russie|russland|rosja|rusia
region:RW|rwanda|ruanda
region:SA|saoedi arabie|saudi arabia|arabie saoudite|saudi arabien|arabia saudita|arabia saudyjska|arabia saudi
region:SB|salomonseilanden|solomon islands|iles salomon|salomonen|isole salomone|wyspy salomona|ilhas salomao|islas salomon
region:SC|seychellen|seychelles|seszele|seicheles
region:SD|soedan|sudan|soudan|sudao
region:SE|zweden|sweden|suede|schweden|svezia|szwecja|suecia
region:SG|singapore|singapour|singapur|singapura
region:SH|sint helena|st helena|saint helena|sainte helene|santelena|wyspa swietej heleny|santa helena|santa elena
region:SI|slovenie|slovenia|slowenien|slowenia|eslovenia
region:SJ|spitsbergen en jan mayen|svalbard jan mayen|svalbard and jan mayen|svalbard et jan mayen|spitzbergen und jan mayen|svalbard e jan mayen|svalbard i jan mayen|svalbard y jan mayen
region:SK|slowakije|slovakia|slovaquie|slowakei|slovacchia|slowacja|eslovaquia
region:SL|sierra leone|serra leoa|sierra leona
region:SM|san marino|saint marin|sao marinho
region:SN|senegal
region:SO|somalie|somalia
region:SR|suriname|surinam
region:SS|zuid soedan|south sudan|soudan du sud|sudsudan|sud sudan|sudan poludniowy|sudao do sul|sudan del sur
region:ST|sao tome en principe|sao tome principe|sao tome and principe|sao tome et principe|sao tome und principe|sao tome e principe|wyspy swietego tomasza i ksiazeca|santo tome y principe
region:SV|el salvador|salvador|salwador
region:SX|sint maarten|saint martin partie neerlandaise|sao martinho sint maarten
region:SY|syrie|syria|syrien|siria
region:SZ|eswatini|swaziland|essuatini|esuatini
region:TA|tristan da cunha|tristao da cunha|tristan de acuna
region:TC|turks en caicoseilanden|turks caicos islands|turks and caicos islands|iles turques et caiques|turks und caicosinseln|isole turks e caicos|turks i caicos|ilhas turcas e caicos|islas turcas y caicos
region:TD|tsjaad|chad|tchad|tschad|ciad|czad|chade
region:TF|franse gebieden in de zuidelijke indische oceaan|french southern territories|terres australes francaises|franzosische sud und antarktisgebiete|terre australi francesi|francuskie terytoria poludniowe i antarktyczne|territorios franceses do sul|territorios austrais franceses|territorios australes franceses
region:TG|togo
region:TH|thailand|thailande|thailandia|tajlandia|tailandia
region:TJ|tadzjikistan|tajikistan|tadjikistan|tadschikistan|tagikistan|tadzykistan|tadjiquistao|tajiquistao|tayikistan
region:TK|tokelau|toquelau
region:TL|oost timor|timor leste|east timor|timor oriental|timor est|timor wschodni
region:TM|turkmenistan|turcomenistao|turquemenistao
region:TN|tunesie|tunisia|tunisie|tunesien|tunezja|tunez
region:TO|tonga
region:TR|turkije|turkiye|turkey|turquie|turkei|turchia|turcja|turquia
region:TT|trinidad en tobago|trinidad tobago|trinidad and tobago|trinite et tobago|trinidad und tobago|trinidad e tobago|trynidad i tobago|trindade e tobago|trinidad y tobago
region:TV|tuvalu
region:TW|taiwan|tajwan
region:TZ|tanzania|tanzanie|tansania
region:UA|oekraine|ukraine|ucraina|ukraina|ucrania
region:UG|oeganda|uganda|ouganda
region:UM|kleine afgelegen eilanden van de verenigde staten|us outlying islands|iles mineures eloignees des etats unis|amerikanische uberseeinseln|isole minori esterne degli stati uniti|dalekie wyspy mniejsze stanow zjednoczonych|ilhas menores distantes dos eua|ilhas menores afastadas dos eua|islas menores alejadas de ee uu|islas ultramarinas de eeuu
region:US|verenigde staten|vs|united states|us|united states of america|etats unis|e u|vereinigte staaten|usa|stati uniti|stany zjednoczone|estados unidos|eua|estados unidos da america|ee uu
region:UY|uruguay|urugwaj|uruguai
region:UZ|oezbekistan|uzbekistan|ouzbekistan|usbekistan|uzbequistao|usbequistao
region:VA|vaticaanstad|vatican city|etat de la cite du vatican|vatikanstadt|citta del vaticano|watykan|cidade do vaticano|ciudad del vaticano
region:VC|saint vincent en de grenadines|st vincent grenadines|saint vincent grenadines|st vincent and grenadines|saint vincent and grenadines|saint vincent et les grenadines|st vincent und die grenadinen|saint vincent und die grenadinen|saint vincent e grenadine|saint vincent i grenadyny|sao vicente e granadinas|san vicente y las granadinas
region:VE|venezuela|wenezuela
region:VG|britse maagdeneilanden|british virgin islands|iles vierges britanniques|britische jungferninseln|isole vergini britanniche|brytyjskie wyspy dziewicze|ilhas virgens britanicas|islas virgenes britanicas
region:VI|amerikaanse maagdeneilanden|us virgin islands|iles vierges des etats unis|amerikanische jungferninseln|isole vergini americane|wyspy dziewicze stanow zjednoczonych|ilhas virgens americanas|ilhas virgens dos eua|islas virgenes de ee uu
region:VN|vietnam|viet nam|wietnam|vietna|vietname
region:VU|vanuatu
region:WF|wallis en futuna|wallis futuna|wallis and futuna|wallis et futuna|wallis und futuna|wallis e futuna|wallis i futuna|wallis y futuna
region:WS|samoa
region:XK|kosovo|kosowo
region:YE|jemen|yemen|iemen
region:YT|mayotte|majotta|maiote
region:ZA|zuid afrika|south africa|afrique du sud|sudafrika|sudafrica|republika poludniowej afryki|africa do sul
region:ZM|zambia|zambie|sambia
region:ZW|zimbabwe|simbabwe|zimbabue`,
  other: `currency:AED|阿联酋迪拉姆|阿拉伯聯合大公國迪爾汗|アラブ首長国連邦ディルハム|아랍에미리트 디르함|дирхам оаэ|เดอร์แฮมสหรัฐอาหรับเอมิเรตส์
currency:AFN|阿富汗尼|アフガニスタン アフガニー|아프가니스탄 아프가니|афгани|อัฟกานิอัฟกานิสถาน
currency:ALL|阿尔巴尼亚列克|阿爾巴尼亞列克|アルバニア レク|알바니아 레크|албанскии лек|เลกแอลเบเนีย
currency:AMD|亚美尼亚德拉姆|亞美尼亞德拉姆|アルメニア ドラム|아르메니아 드람|армянскии драм|แดรมอาร์เมเนีย
currency:ANG|荷属安的列斯盾|荷屬安地列斯盾|オランダ領アンティル ギルダー|네덜란드령 안틸레스 길더|нидерландскии антильскии гульден|กิลเดอร์เนเธอร์แลนด์แอนทิลลิส
currency:AOA|安哥拉宽扎|安哥拉寬扎|アンゴラ クワンザ|앙골라 콴자|ангольская кванза|กวานซาแองโกลา
currency:ARS|阿根廷比索|阿根廷披索|アルゼンチン ペソ|아르헨티나 페소|аргентинскии песо|เปโซอาร์เจนตินา
currency:AUD|澳大利亚元|澳幣|オーストラリア ドル|호주 달러|австралиискии доллар|ดอลลาร์ออสเตรเลีย
currency:AWG|阿鲁巴弗罗林|阿路巴盾|アルバ フロリン|아루바 플로린|арубанскии флорин|ฟลอรินอารูบา
currency:AZN|阿塞拜疆马纳特|亞塞拜然馬納特|アゼルバイジャン マナト|아제르바이잔 마나트|азербаиджанскии манат|มานัตอาเซอร์ไบจาน
currency:BAM|波斯尼亚 黑塞哥维那可兑换马克|波士尼亞 赫塞哥維納可轉換馬克|ボスニア ヘルツェゴビナ 兌換マルク bam|ボスニア ヘルツェゴビナ 兌換マルク|보스니아 헤르체고비나 태환 마르크|конвертируемая марка боснии и герцеговины|มาร์กบอสเนีย เฮอร์เซโกวีนา
currency:BBD|巴巴多斯元|巴貝多元|バルバドス ドル|바베이도스 달러|барбадосскии доллар|ดอลลาร์บาร์เบโดส
currency:BDT|孟加拉塔卡|バングラデシュ タカ|방글라데시 타카|бангладешская така|ตากาบังกลาเทศ
currency:BGN|保加利亚列弗|保加利亞新列弗|ブルガリア 新レフ|불가리아 레프|болгарскии лев|เลฟบัลแกเรีย
currency:BHD|巴林第纳尔|巴林第納爾|バーレーン ディナール|바레인 디나르|бахреинскии динар|ดีนาร์บาห์เรน
currency:BIF|布隆迪法郎|蒲隆地法郎|ブルンジ フラン|부룬디 프랑|бурундиискии франк|ฟรังก์บุรุนดี
currency:BMD|百慕大元|百慕達幣|バミューダ ドル|버뮤다 달러|бермудскии доллар|ดอลลาร์เบอร์มิวดา
currency:BND|文莱元|汶萊元|ブルネイ ドル|부루나이 달러|брунеискии доллар|ดอลลาร์บรูไน
currency:BOB|玻利维亚诺|玻利維亞諾|ボリビア ボリビアーノ|볼리비아 볼리비아노|боливиискии боливиано|โบลิเวียโนโบลิเวีย
currency:BRL|巴西雷亚尔|巴西雷亞爾|ブラジル レアル|브라질 레알|бразильскии реал|เรียลบราซิล
currency:BSD|巴哈马元|巴哈馬元|バハマ ドル|바하마 달러|багамскии доллар|ดอลลาร์บาฮามาส
currency:BTN|不丹努尔特鲁姆|不丹那特倫|ブータン ニュルタム|부탄 눌투눔|бутанскии нгултрум|เอ็งกุลตรัมภูฏาน
currency:BWP|博茨瓦纳普拉|波札那普拉|ボツワナ プラ|보츠와나 풀라|ботсванская пула|ปูลาบอตสวานา
currency:BYN|白俄罗斯卢布|白俄羅斯盧布|ベラルーシ ルーブル|벨라루스 루블|белорусскии рубль|รูเบิลเบลารุส
currency:BZD|伯利兹元|貝里斯元|ベリーズ ドル|벨리즈 달러|белизскии доллар|ดอลลาร์เบลีซ
currency:CAD|加拿大元|加幣|カナダ ドル|캐나다 달러|канадскии доллар|ดอลลาร์แคนาดา
currency:CDF|刚果法郎|剛果法郎|コンゴ フラン|콩고 프랑|конголезскии франк|ฟรังก์คองโก
currency:CHF|瑞士法郎|スイス フラン|스위스 프랑|швеицарскии франк|ฟรังก์สวิส
currency:CLP|智利比索|智利披索|チリ ペソ|칠레 페소|чилиискии песо|เปโซชิลี
currency:CNY|人民币|人民幣|中国人民元|중국 위안화|китаискии юань|หยวนจีน
currency:COP|哥伦比亚比索|哥倫比亞披索|コロンビア ペソ|콜롬비아 페소|колумбиискии песо|เปโซโคลอมเบีย
currency:CRC|哥斯达黎加科朗|哥斯大黎加科朗|コスタリカ コロン|코스타리카 콜론|костариканскии колон|โกลองคอสตาริกา
currency:CUC|古巴可兑换比索|古巴可轉換披索|キューバ 兌換ペソ|쿠바 태환 페소|кубинскии конвертируемыи песо|เปโซคิวบา แปลงสภาพ
currency:CUP|古巴比索|古巴披索|キューバ ペソ|쿠바 페소|кубинскии песо
currency:CVE|佛得角埃斯库多|維德角埃斯庫多|カーボベルデ エスクード|카보베르데 에스쿠도|эскудо кабо верде|เอสคูโดเคปเวิร์ด
currency:CZK|捷克克朗|チェコ コルナ|체코 코루나|чешская крона|โครูนาสาธารณรัฐเช็ก
currency:DJF|吉布提法郎|吉布地法郎|ジブチ フラン|지부티 프랑|франк джибути|ฟรังก์จิบูตี
currency:DKK|丹麦克朗|丹麥克朗|デンマーク クローネ|덴마크 크로네|датская крона|โครนเดนมาร์ก
currency:DOP|多米尼加比索|多明尼加披索|ドミニカ ペソ|도미니카 페소|доминиканскии песо|เปโซโดมินิกัน
currency:DZD|阿尔及利亚第纳尔|阿爾及利亞第納爾|アルジェリア ディナール|알제리 디나르|алжирскии динар|ดีนาร์แอลจีเรีย
currency:EGP|埃及镑|埃及鎊|エジプト ポンド|이집트 파운드|египетскии фунт|ปอนด์อียิปต์
currency:ERN|厄立特里亚纳克法|厄利垂亞納可法|エリトリア ナクファ|에리트레아 낙파|эритреиская накфа|แนกฟาเอริเทรีย
currency:ETB|埃塞俄比亚比尔|衣索比亞比爾|エチオピア ブル|에티오피아 비르|эфиопскии быр|เบอรร์เอธิโอเปีย
currency:EUR|欧元|歐元|ユーロ|유로|евро|ยูโร
currency:FJD|斐济元|斐濟元|フィジー ドル|피지 달러|доллар фиджи|ดอลลาร์ฟิจิ
currency:FKP|福克兰群岛镑|福克蘭群島鎊|フォークランド マルビナス 諸島 ポンド|フォークランド諸島 ポンド|포클랜드제도 파운드|фунт фолклендских островов|ปอนด์หมู่เกาะฟอล์กแลนด์
currency:GBP|英镑|英鎊|英国ポンド|영국 파운드|британскии фунт стерлингов|ปอนด์สเตอร์ลิง สหราชอาณาจักร|ปอนด์สเตอร์ลิง
currency:GEL|格鲁吉亚拉里|喬治亞拉里|ジョージア ラリ|조지아 라리|грузинскии лари|ลารีจอร์เจีย
currency:GHS|加纳塞地|迦納塞地|ガーナ セディ|가나 세디|ганскии седи|เซดีกานา
currency:GIP|直布罗陀镑|直布羅陀鎊|ジブラルタル ポンド|지브롤터 파운드|гибралтарскии фунт|ปอนด์ยิบรอลตาร์
currency:GMD|冈比亚达拉西|甘比亞達拉西|ガンビア ダラシ|감비아 달라시|гамбиискии даласи|ดาลาซีแกมเบีย
currency:GNF|几内亚法郎|幾內亞法郎|ギニア フラン|기니 프랑|гвинеискии франк|ฟรังก์กินี
currency:GTQ|危地马拉格查尔|瓜地馬拉格查爾|グアテマラ ケツァル|과테말라 케트살|гватемальскии кетсаль|เควตซัลกัวเตมาลา
currency:GYD|圭亚那元|圭亞那元|ガイアナ ドル|가이아나 달러|гаианскии доллар|ดอลลาร์กายอานา
currency:HKD|港元|港幣|香港ドル|홍콩 달러|гонконгскии доллар|ดอลลาร์ฮ่องกง
currency:HNL|洪都拉斯伦皮拉|洪都拉斯倫皮拉|ホンジュラス レンピラ|온두라스 렘피라|гондурасская лемпира|เลมปิราฮอนดูรัส
currency:HRK|克罗地亚库纳|克羅埃西亞庫納|クロアチア クーナ|크로아티아 쿠나|хорватская куна|คูนาโครเอเชีย
currency:HTG|海地古德|ハイチ グールド|아이티 구르드|гаитянскии гурд|กูร์ดเฮติ
currency:HUF|匈牙利福林|ハンガリー フォリント|헝가리 포린트|венгерскии форинт|ฟอรินต์ฮังการี
currency:IDR|印度尼西亚卢比|印尼盾|インドネシア ルピア|인도네시아 루피아|индонезииская рупия|รูเปียห์อินโดนีเซีย
currency:ILS|以色列新谢克尔|以色列新謝克爾|イスラエル新シェケル|이스라엘 신권 세켈|новыи израильскии шекель|นิวเชเกลอิสราเอล
currency:INR|印度卢比|印度盧比|インド ルピー|인도 루피|индииская рупия|รูปีอินเดีย
currency:IQD|伊拉克第纳尔|伊拉克第納爾|イラク ディナール|이라크 디나르|иракскии динар|ดีนาร์อิรัก
currency:IRR|伊朗里亚尔|伊朗里亞爾|イラン リアル|이란 리얄|иранскии риал|เรียลอิหร่าน
currency:ISK|冰岛克朗|冰島克朗|アイスランド クローナ|아이슬란드 크로나|исландская крона|โครนาไอซ์แลนด์
currency:JMD|牙买加元|牙買加元|ジャマイカ ドル|자메이카 달러|ямаискии доллар|ดอลลาร์จาเมกา
currency:JOD|约旦第纳尔|約旦第納爾|ヨルダン ディナール|요르단 디나르|иорданскии динар|ดีนาร์จอร์แดน
currency:JPY|日元|日圓|日本円|일본 엔화|японская иена|เยนญี่ปุ่น
currency:KES|肯尼亚先令|肯尼亞先令|ケニア シリング|케냐 실링|кениискии шиллинг|ชิลลิงเคนยา
currency:KGS|吉尔吉斯斯坦索姆|吉爾吉斯索姆|キルギス ソム|키르기스스탄 솜|киргизскии сом|ซอมคีร์กีซสถาน
currency:KHR|柬埔寨瑞尔|柬埔寨瑞爾|カンボジア リエル|캄보디아 리엘|камбоджиискии риель|เรียลกัมพูชา
currency:KMF|科摩罗法郎|科摩羅法郎|コモロ フラン|코모르 프랑|коморскии франк|ฟรังก์คอโมโรส
currency:KPW|朝鲜元|北韓元|北朝鮮ウォン|조선 민주주의 인민 공화국 원|северокореиская вона|วอนเกาหลีเหนือ
currency:KRW|韩元|韓元|韓国ウォン|대한민국 원|южнокореиская вона|วอนเกาหลีใต้
currency:KWD|科威特第纳尔|科威特第納爾|クウェート ディナール|쿠웨이트 디나르|кувеитскии динар|ดีนาร์คูเวต
currency:KYD|开曼元|開曼群島元|ケイマン諸島 ドル|케이맨 제도 달러|доллар островов каиман|ดอลลาร์หมู่เกาะเคย์แมน
currency:KZT|哈萨克斯坦坚戈|哈薩克堅戈|カザフスタン テンゲ|카자흐스탄 텡게|казахскии тенге|เทงเจคาซัคสถาน
currency:LAK|老挝基普|寮國基普|ラオス キープ|라오스 키프|лаосскии кип|กีบลาว
currency:LBP|黎巴嫩镑|黎巴嫩鎊|レバノン ポンド|레바논 파운드|ливанскии фунт|ปอนด์เลบานอน
currency:LKR|斯里兰卡卢比|斯里蘭卡盧比|スリランカ ルピー|스리랑카 루피|шри ланкииская рупия|รูปีศรีลังกา
currency:LRD|利比里亚元|賴比瑞亞元|リベリア ドル|라이베리아 달러|либериискии доллар|ดอลลาร์ไลบีเรีย
currency:LSL|莱索托洛蒂|賴索托洛蒂|レソト ロティ|레소토 로티|лоти|โลตีเลโซโท
currency:LYD|利比亚第纳尔|利比亞第納爾|リビア ディナール|리비아 디나르|ливиискии динар|ดีนาร์ลิเบีย
currency:MAD|摩洛哥迪拉姆|モロッコ ディルハム|모로코 디르함|марокканскии дирхам|ดีแรห์มโมร็อกโก
currency:MDL|摩尔多瓦列伊|摩爾多瓦列伊|モルドバ レイ|몰도바 레이|молдавскии леи|ลิวมอลโดวา
currency:MGA|马达加斯加阿里亚里|馬達加斯加阿里亞里|マダガスカル アリアリ|마다가스카르 아리아리|малагасиискии ариари|อาเรียรีมาลากาซี
currency:MKD|马其顿第纳尔|馬其頓第納爾|マケドニア デナル|마케도니아 디나르|македонскии денар|ดีนาร์มาซิโดเนีย
currency:MMK|缅甸元|緬甸元|ミャンマー チャット|미얀마 키얏|мьянманскии кьят|จ๊าตพม่า
currency:MNT|蒙古图格里克|蒙古圖格里克|モンゴル トグログ|몽골 투그릭|монгольскии тугрик|ทูกริกมองโกเลีย
currency:MOP|澳门币|澳門元|マカオ パタカ|마카오 파타카|патака макао|ปาตากามาเก๊า
currency:MRU|毛里塔尼亚乌吉亚|茅利塔尼亞烏吉亞|モーリタニア ウギア|모리타니 우기야|мавританская угия|อูกียามอริเตเนีย
currency:MUR|毛里求斯卢比|模里西斯盧比|モーリシャス ルピー|모리셔스 루피|маврикииская рупия|รูปีมอริเชียส
currency:MVR|马尔代夫卢菲亚|馬爾地夫盧非亞|モルディブ ルフィア|몰디브 제도 루피아|мальдивская руфия|รูฟิยามัลดีฟส์
currency:MWK|马拉维克瓦查|馬拉維克瓦查|マラウィ クワチャ|말라위 콰차|малавииская квача|ควาชามาลาวี
currency:MXN|墨西哥比索|墨西哥披索|メキシコ ペソ|멕시코 페소|мексиканскии песо|เปโซเม็กซิโก
currency:MYR|马来西亚林吉特|馬來西亞令吉|マレーシア リンギット|말레이시아 링깃|малаизиискии ринггит|ริงกิตมาเลเซีย
currency:MZN|莫桑比克美提卡|莫三比克梅蒂卡爾|モザンビーク メティカル|모잠비크 메티칼|мозамбикскии метикал|เมติคัลโมซัมบิก
currency:NAD|纳米比亚元|納米比亞元|ナミビア ドル|나미비아 달러|доллар намибии|ดอลลาร์นามิเบีย
currency:NGN|尼日利亚奈拉|奈及利亞奈拉|ナイジェリア ナイラ|나이지리아 나이라|нигерииская наира|ไนราไนจีเรีย
currency:NIO|尼加拉瓜科多巴|ニカラグア コルドバ オロ|니카라과 코르도바|никарагуанская кордоба|กอร์โดบานิการากัว
currency:NOK|挪威克朗|ノルウェー クローネ|노르웨이 크로네|норвежская крона|โครนนอร์เวย์
currency:NPR|尼泊尔卢比|尼泊爾盧比|ネパール ルピー|네팔 루피|непальская рупия|รูปีเนปาล
currency:NZD|新西兰元|紐西蘭幣|ニュージーランド ドル|뉴질랜드 달러|новозеландскии доллар|ดอลลาร์นิวซีแลนด์
currency:OMR|阿曼里亚尔|阿曼里亞爾|オマーン リアル|오만 리알|оманскии риал|เรียลโอมาน
currency:PAB|巴拿马巴波亚|巴拿馬巴波亞|パナマ バルボア|파나마 발보아|панамскии бальбоа|บัลบัวปานามา
currency:PEN|秘鲁索尔|秘魯太陽幣|ペルー ソル|페루 솔|перуанскии соль|ซอลเปรู
currency:PGK|巴布亚新几内亚基那|巴布亞紐幾內亞基那|パプアニューギニア キナ|파푸아뉴기니 키나|кина папуа новои гвинеи|กีนาปาปัวนิวกินี
currency:PHP|菲律宾比索|菲律賓披索|フィリピン ペソ|필리핀 페소|филиппинскии песо|เปโซฟิลิปปินส์
currency:PKR|巴基斯坦卢比|巴基斯坦盧比|パキスタン ルピー|파키스탄 루피|пакистанская рупия|รูปีปากีสถาน
currency:PLN|波兰兹罗提|波蘭茲羅提|ポーランド ズウォティ|폴란드 즈워티|польскии злотыи|ซลอตีโปแลนด์
currency:PYG|巴拉圭瓜拉尼|パラグアイ グアラニ|파라과이 과라니|парагваискии гуарани|กวารานีปารากวัย
currency:QAR|卡塔尔里亚尔|卡達里亞爾|カタール リアル|카타르 리얄|катарскии риал|เรียลกาตาร์
currency:RON|罗马尼亚列伊|羅馬尼亞列伊|ルーマニア レイ|루마니아 레우|румынскии леи|ลิวโรมาเนีย
currency:RSD|塞尔维亚第纳尔|塞爾維亞戴納|セルビア ディナール|세르비아 디나르|сербскии динар|ดีนาร์เซอร์เบีย
currency:RUB|俄罗斯卢布|俄羅斯盧布|ロシア ルーブル|러시아 루블|россиискии рубль|รูเบิลรัสเซีย
currency:RWF|卢旺达法郎|盧安達法郎|ルワンダ フラン|르완다 프랑|франк руанды|ฟรังก์รวันดา
currency:SAR|沙特里亚尔|沙烏地里亞爾|サウジ リヤル|사우디아라비아 리얄|саудовскии риял|ริยัลซาอุดีอาระเบีย
currency:SBD|所罗门群岛元|索羅門群島元|ソロモン諸島 ドル|솔로몬 제도 달러|доллар соломоновых островов|ดอลลาร์หมู่เกาะโซโลมอน
currency:SCR|塞舌尔卢比|塞席爾盧比|セーシェル ルピー|세이셸 루피|сеишельская рупия|รูปีเซเชลส์
currency:SDG|苏丹镑|蘇丹鎊|スーダン ポンド|수단 파운드|суданскии фунт|ปอนด์ซูดาน
currency:SEK|瑞典克朗|スウェーデン クローナ|스웨덴 크로나|шведская крона|โครนาสวีเดน
currency:SGD|新加坡元|新加坡幣|シンガポール ドル|싱가포르 달러|сингапурскии доллар|ดอลลาร์สิงคโปร์
currency:SHP|圣赫勒拿群岛磅|聖赫勒拿鎊|セントヘレナ ポンド|세인트헬레나 파운드|фунт острова святои елены|ปอนด์เซนต์เฮเลนา
currency:SLE|塞拉利昂新利昂|獅子山利昂|シエラレオネ レオン|시에라리온 리온|леоне|ลีโอนเซียร์ราลีโอน
currency:SLL|塞拉利昂利昂
currency:SOS|索马里先令|索馬利亞先令|ソマリア シリング|소말리아 실링|сомалиискии шиллинг|ชิลลิงโซมาเลีย
currency:SRD|苏里南元|蘇利南元|スリナム ドル|수리남 달러|суринамскии доллар|ดอลลาร์ซูรินาเม
currency:SSP|南苏丹镑|南蘇丹鎊|南スーダン ポンド|남수단 파운드|южносуданскии фунт|ปอนด์ซูดานใต้
currency:STN|圣多美和普林西比多布拉|聖多美島和普林西比島多布拉|サントメ プリンシペ ドブラ|상투메 프린시페 도브라|добра сан томе и принсипи|ดอบราเซาตูเมและปรินซิปี
currency:SVC|萨尔瓦多科朗|薩爾瓦多科郎|エルサルバドル コロン|엘살바도르 콜론|сальвадорскии колон|โคลอนเอลซัลวาดอร์
currency:SYP|叙利亚镑|敘利亞鎊|シリア ポンド|시리아 파운드|сириискии фунт|ปอนด์ซีเรีย
currency:SZL|斯威士兰里兰吉尼|史瓦帝尼朗吉尼|スワジランド リランゲニ|스와질란드 릴랑게니|свазилендскии лилангени|ลิลันเจนีสวาซิ
currency:THB|泰铢|泰銖|タイ バーツ|태국 바트|таиландскии бат|บาท
currency:TJS|塔吉克斯坦索莫尼|塔吉克索莫尼|タジキスタン ソモニ|타지키스탄 소모니|таджикскии сомони|โซโมนิทาจิกิสถาน
currency:TMT|土库曼斯坦马纳特|土庫曼馬納特|トルクメニスタン マナト|투르크메니스탄 마나트|новыи туркменскии манат|มานัตเติร์กเมนิสถาน
currency:TND|突尼斯第纳尔|突尼西亞第納爾|チュニジア ディナール|튀니지 디나르|тунисскии динар|ดีนาร์ตูนิเซีย
currency:TOP|汤加潘加|東加潘加|tongaanse paʻanga|tongan paʻanga|tongaischer paʻanga|paʻanga tongano|トンガ パ アンガ|통가 파앙가|paʻanga tonganesa|тонганская паанга|พาแองกาตองกา
currency:TRY|土耳其里拉|トルコ リラ|튀르키예 리라|турецкая лира|ลีราตุรกี
currency:TTD|特立尼达和多巴哥元|千里達及托巴哥元|トリニダード トバゴ ドル|트리니다드 토바고 달러|доллар тринидада и тобаго|ดอลลาร์ตรินิแดดและโตเบโก
currency:TWD|新台币|新台幣|新台湾ドル|신 타이완 달러|новыи таиваньскии доллар|ดอลลาร์ไต้หวันใหม่
currency:TZS|坦桑尼亚先令|坦尚尼亞先令|タンザニア シリング|탄자니아 실링|танзаниискии шиллинг|ชิลลิงแทนซาเนีย
currency:UAH|乌克兰格里夫纳|烏克蘭格里夫納|ウクライナ フリヴニャ|우크라이나 그리브나|украинская гривна|ฮรีฟเนียยูเครน
currency:UGX|乌干达先令|烏干達先令|ウガンダ シリング|우간다 실링|угандиискии шиллинг|ชิลลิงยูกันดา
currency:USD|美元|米ドル|미국 달러|доллар сша|ดอลลาร์สหรัฐ
currency:UYU|乌拉圭比索|烏拉圭披索|ウルグアイ ペソ|우루과이 페소|уругваискии песо|เปโซอุรุกวัย
currency:UZS|乌兹别克斯坦苏姆|烏茲別克索姆|ウズベキスタン スム|우즈베키스탄 숨|узбекскии сум|ซอมอุซเบกิสถาน
currency:VES|委内瑞拉玻利瓦尔|委內瑞拉玻利瓦|ベネズエラ ボリバル|베네수엘라 볼리바르|венесуэльскии боливар|โบลีวาร์เวเนซุเอลา
currency:VND|越南盾|ベトナム ドン|베트남 동|вьетнамскии донг|ดองเวียดนาม
currency:VUV|瓦努阿图瓦图|萬那杜瓦圖|バヌアツ バツ|바누아투 바투|вату вануату|วาตูวานูอาตู
currency:WST|萨摩亚塔拉|西薩摩亞塔拉|サモア タラ|서 사모아 탈라|самоанская тала|ทาลาซามัว
currency:XAF|中非法郎|中央アフリカ cfa フラン|중앙아프리카 cfa 프랑|франк кфа beac|ฟรังก์เซฟาธนาคารรัฐแอฟริกากลาง
currency:XCD|东加勒比元|格瑞那達元|東カリブ ドル|동카리브 달러|восточно карибскии доллар|ดอลลาร์แคริบเบียนตะวันออก
currency:XCG|加勒比盾|カリブ ギルダー|카리브 길더|карибскии гульден|กิลเดอร์แคริบเบียน
currency:XDR|特别提款权|特殊提款權|特別引キ出シ権|특별인출권|сдр специальные права заимствования|сдр|สิทธิถอนเงินพิเศษ
currency:XOF|西非法郎|西アフリカ cfa フラン|서아프리카 cfa 프랑|франк кфа всеао|ฟรังก์เซฟาธนาคารกลางรัฐแอฟริกาตะวันตก
currency:XPF|太平洋法郎|cfp フラン|cfp 프랑|французскии тихоокеанскии франк|ฟรังก์ซีเอฟพี
currency:XSU|苏克雷|蘇克雷貨幣|スクレ|ซูเกร
currency:YER|也门里亚尔|葉門里亞爾|イエメン リアル|예멘 리알|иеменскии риал|เรียลเยเมน
currency:ZAR|南非兰特|南非蘭特|南アフリカ ランド|남아프리카 랜드|южноафриканскии рэнд|แรนด์แอฟริกาใต้
currency:ZMW|赞比亚克瓦查|尚比亞克瓦查|ザンビア クワチャ|잠비아 콰차|замбииская квача|ควาชาแซมเบีย
currency:ZWG|津巴布韦金元|辛巴威金|ジンバブエ ゴールド|짐바브웨 골드|зимбабвиискии золотои|ทองซิมบับเว
language:aa|阿法尔语|阿法文|アファル語|아파르어|афарскии|อะฟาร์
language:ab|阿布哈西亚语|阿布哈茲文|アブハズ語|압카즈어|абхазскии|อับฮาเซีย
language:ae|阿维斯塔语|阿維斯塔文|アヴェスタ語|아베스타어|авестиискии|อเวสตะ
language:af|南非荷兰语|南非荷蘭文|アフリカーンス語|아프리칸스어|африкаанс|แอฟริกานส์
language:am|阿姆哈拉语|阿姆哈拉文|アムハラ語|암하라어|амхарскии|อัมฮารา
language:an|阿拉贡语|阿拉貢文|アラゴン語|아라곤어|арагонскии|อารากอน
language:ar|阿拉伯语|阿拉伯文|アラビア語|아랍어|арабскии|อาหรับ
language:as|阿萨姆语|阿薩姆文|アッサム語|아삼어|ассамскии|อัสสัม
language:av|阿瓦尔语|阿瓦爾文|アヴァル語|아바릭어|аварскии|อาวาร์
language:ay|艾马拉语|艾馬拉文|アイマラ語|아이마라어|аимара|ไอย์มารา
language:az|阿塞拜疆语|阿塞语|亞塞拜然文|アゼルバイジャン語|アゼリー語|아제르바이잔어|아제리어|азербаиджанскии|อะเซอรี
language:ba|巴什基尔语|巴什喀爾文|バシキール語|바슈키르어|башкирскии|บัชคีร์
language:be|白俄罗斯语|白俄羅斯文|ベラルーシ語|벨라루스어|белорусскии
language:bg|保加利亚语|保加利亞文|ブルガリア語|불가리아어|болгарскии
language:bh|博杰普尔语|博傑普爾文|ボージュプリー語|호즈푸리어|бходжпури|โภชปุรี
language:bi|比斯拉马语|比斯拉馬文|ビスラマ語|비슬라마어|бислама|บิสลามา
language:bm|班巴拉语|班巴拉文|バンバラ語|밤바라어|бамбара|บัมบารา
language:bn|孟加拉语|孟加拉文|ベンガル語|벵골어|бенгальскии|บังกลา
language:bo|藏语|藏文|チベット語|티베트어|тибетскии|ทิเบต
language:br|布列塔尼语|布列塔尼文|ブルトン語|브르타뉴어|бретонскии|เบรตัน
language:bs|波斯尼亚语|波士尼亞文|ボスニア語|보스니아어|босниискии|บอสเนีย
language:ca|加泰罗尼亚语|加泰蘭文|カタロニア語|카탈로니아어|каталанскии|คาตาลัน
language:ce|车臣语|車臣文|チェチェン語|체첸어|чеченскии|เชเชน
language:ch|查莫罗语|查莫洛文|チャモロ語|차모로어|чаморро|ชามอร์โร
language:co|科西嘉语|科西嘉文|コルシカ語|코르시카어|корсиканскии|คอร์ซิกา
language:cr|克里语|克里文|クリー語|크리어|кри|ครี
language:cs|捷克语|捷克文|チェコ語|체코어|чешскии
language:cu|教会斯拉夫语|宗教斯拉夫文|教会スラブ語|교회 슬라브어|церковнославянскии|เชอร์ชสลาวิก
language:cv|楚瓦什语|楚瓦什文|チュヴァシ語|추바시어|чувашскии|ชูวัช
language:cy|威尔士语|威爾斯文|ウェールズ語|웨일스어|валлиискии|เวลส์
language:da|丹麦语|丹麥文|デンマーク語|덴마크어|датскии
language:de|德语|德文|ドイツ語|독일어|немецкии|เยอรมัน
language:dv|迪维希语|迪維西文|ディベヒ語|디베히어|мальдивскии|ธิเวหิ
language:dz|宗卡语|宗卡文|ゾンカ語|종카어|дзонг кэ|ซองคา
language:ee|埃维语|埃維文|エウェ語|에웨어|эве|เอเว
language:el|希腊语|希臘文|ギリシャ語|그리스어|греческии|กรีก
language:en|英语|英文|英語|영어|англиискии|อังกฤษ
language:eo|世界语|世界文|エスペラント語|에스페란토어|эсперанто|เอสเปรันโต
language:es|西班牙语|西班牙文|スペイン語|스페인어|испанскии
language:et|爱沙尼亚语|愛沙尼亞文|エストニア語|에스토니아어|эстонскии
language:eu|巴斯克语|巴斯克文|バスク語|바스크어|баскскии|บาสก์
language:fa|波斯语|波斯文|ペルシア語|페르시아어|персидскии|เปอร์เซีย
language:ff|富拉语|富拉文|フラ語|풀라어|фулах|ฟูลาห์
language:fil|菲律宾语|菲律賓文|フィリピノ語|필리핀어|филиппинскии
language:fi|芬兰语|芬蘭文|フィンランド語|핀란드어|финскии
language:fj|斐济语|斐濟文|フィジー語|피지어
language:fo|法罗语|法羅文|フェロー語|페로어|фарерскии|แฟโร
language:fr|法语|法文|フランス語|프랑스어|французскии
language:fy|西弗里西亚语|西弗里西亞文|西フリジア語|서부 프리지아어|западнофризскии|ฟริเซียนตะวันตก
language:ga|爱尔兰语|愛爾蘭文|アイルランド語|아일랜드어|ирландскии|ไอริช
language:gd|苏格兰盖尔语|蘇格蘭蓋爾文|スコットランド ゲール語|스코틀랜드 게일어|гэльскии|เกลิกสกอต
language:gl|加利西亚语|加利西亞文|ガリシア語|갈리시아어|галисиискии|กาลิเซีย
language:gn|瓜拉尼语|瓜拉尼文|グアラニー語|과라니어|гуарани|กัวรานี
language:gu|古吉拉特语|古吉拉特文|グジャラート語|구자라트어|гуджарати|คุชราต
language:gv|马恩语|曼島文|マン島語|맹크스어|мэнскии|มานซ์
language:ha|豪萨语|豪薩文|ハウサ語|하우사어|хауса|เฮาซา
language:he|希伯来语|希伯來文|ヘブライ語|히브리어|иврит|ฮิบรู
language:hi|印地语|印地文|ヒンディー語|힌디어|хинди|ฮินดี
language:ho|希里莫图语|西里莫圖土文|ヒリモツ語|히리 모투어|хиримоту|ฮีรีโมตู
language:hr|克罗地亚语|克羅埃西亞文|クロアチア語|크로아티아어|хорватскии
language:ht|海地克里奥尔语|海地文|ハイチ クレオール語|아이티어|гаитянскии|เฮติครีโอล
language:hu|匈牙利语|匈牙利文|ハンガリー語|헝가리어|венгерскии
language:hy|亚美尼亚语|亞美尼亞文|アルメニア語|아르메니아어|армянскии
language:hz|赫雷罗语|赫雷羅文|ヘレロ語|헤레로어|гереро|เฮเรโร
language:ia|国际语|インターリングア|인터링구아|интерлингва|อินเตอร์ลิงกัว
language:id|印度尼西亚语|印尼文|インドネシア語|인도네시아어|индонезиискии
language:ie|国际文字 e|国际文字|國際文 e|インターリング|인테르링구에|интерлингве|อินเตอร์ลิงกิว
language:ig|伊博语|伊布文|イボ語|이그보어|игбо|อิกโบ
language:ii|凉山彝语|四川彝文|四川イ語|쓰촨 이어|носу|เสฉวนยี่
language:ik|伊努皮克语|依奴皮維克文|イヌピアック語|이누피아크어|инупиак|อีนูเปียก
language:io|伊多语|伊多文|イド語|이도어|идо|อีโด
language:is|冰岛语|冰島文|アイスランド語|아이슬란드어|исландскии
language:it|意大利语|義大利文|イタリア語|이탈리아어|итальянскии
language:iu|因纽特语|因紐特文|イヌクティトット語|이눅티투트어|инуктитут|อินุกติตุต
language:ja|日语|日文|日本語|일본어|японскии
language:jv|爪哇语|爪哇文|ジャワ語|자바어|яванскии|ชวา
language:ka|格鲁吉亚语|喬治亞文|ジョージア語|조지아어|грузинскии
language:kg|刚果语|剛果文|コンゴ語|콩고어|конго|คองโก
language:ki|吉库尤语|吉庫尤文|キクユ語|키쿠유어|кикуию|กีกูยู
language:kj|宽亚玛语|廣亞馬文|クワニャマ語|쿠안야마어|кунама|กวนยามา
language:kk|哈萨克语|哈薩克文|カザフ語|카자흐어|казахскии|คาซัค
language:kl|格陵兰语|格陵蘭文|グリーンランド語|그린란드어|гренландскии
language:km|高棉语|高棉文|クメール語|크메르어|кхмерскии|เขมร
language:kn|卡纳达语|坎那達文|カンナダ語|칸나다어|каннада|กันนาดา
language:ko|韩语|韓文|韓国語|한국어|кореискии|เกาหลี
language:kr|卡努里语|卡努里文|カヌリ語|칸누리어|канури|คานูรี
language:ks|克什米尔语|喀什米爾文|カシミール語|카슈미르어|кашмири|แคชเมียร์
language:ku|库尔德语|庫德文|クルド語|쿠르드어|курдскии|เคิร์ด
language:kv|科米语|科米文|コミ語|코미어|коми|โกมิ
language:kw|康沃尔语|康瓦耳文|コーンウォール語|콘월어|корнскии|คอร์นิช
language:ky|吉尔吉斯语|吉爾吉斯文|キルギス語|키르기스어|киргизскии|คีร์กีซ
language:la|拉丁语|拉丁文|ラテン語|라틴어|латинскии|ละติน
language:lb|卢森堡语|盧森堡文|ルクセンブルク語|룩셈부르크어|люксембургскии
language:lg|卢干达语|干達文|ガンダ語|간다어|ганда
language:li|林堡语|林堡文|リンブルフ語|림버거어|лимбургскии|ลิมเบิร์ก
language:ln|林加拉语|林加拉文|リンガラ語|링갈라어|лингала|ลิงกาลา
language:lo|老挝语|寮文|ラオ語|라오어|лаосскии
language:lt|立陶宛语|立陶宛文|リトアニア語|리투아니아어|литовскии
language:lu|鲁巴加丹加语|魯巴加丹加文|ルバ カタンガ語|루바 카탄가어|луба катанга|ลูบา กาตองกา
language:lv|拉脱维亚语|拉脫維亞文|ラトビア語|라트비아어|латышскии
language:mg|马拉加斯语|馬達加斯加文|マダガスカル語|말라가시어|малагасиискии|มาลากาซี
language:mh|马绍尔语|馬紹爾文|マーシャル語|마셜어|маршалльскии|มาร์แชลล์
language:mi|毛利语|毛利文|マオリ語|마오리어|маори|เมารี
language:mk|马其顿语|馬其頓文|マケドニア語|마케도니아어|македонскии|มาซิโดเนีย
language:ml|马拉雅拉姆语|馬來亞拉姆文|マラヤーラム語|말라얄람어|малаялам|มาลายาลัม
language:mn|蒙古语|蒙古文|モンゴル語|몽골어|монгольскии
language:mr|马拉地语|馬拉地文|マラーティー語|마라티어|маратхи|มราฐี
language:ms|马来语|馬來文|マレー語|말레이어|малаискии|มาเลย์
language:mt|马耳他语|馬爾他文|マルタ語|몰타어|мальтиискии
language:my|缅甸语|緬甸文|ミャンマー語|버마어|бирманскии|พม่า
language:na|瑙鲁语|諾魯文|ナウル語|나우루어
language:nb|书面挪威语|書面挪威文|ノルウェー語 ブークモール|노르웨이어 보크말|норвежскии букмол|นอร์เวย์บุคมอล
language:nd|北恩德贝勒语|北地畢列文|北ンデベレ語|북부 은데벨레어|северныи ндебеле|เอ็นเดเบเลเหนือ
language:ne|尼泊尔语|尼泊爾文|ネパール語|네팔어|непальскии
language:ng|恩东加语|恩東加文|ンドンガ語|느동가어|ндонга|ดองกา
language:nl|荷兰语|荷蘭文|オランダ語|네덜란드어|нидерландскии|ดัตช์
language:nn|挪威尼诺斯克语|新挪威文|ノルウェー語 ニーノシュク|노르웨이어 니노르스크|нюнорск|นอร์เวย์นีนอสก์
language:no|挪威语|挪威文|норвежскии
language:nr|南恩德贝勒语|南地畢列文|南ンデベレ語|남부 은데벨레어|южныи ндебеле|เอ็นเดเบเลใต้
language:nv|纳瓦霍语|納瓦荷文|ナバホ語|나바호어|навахо|นาวาโฮ
language:ny|齐切瓦语|尼揚賈文|ニャンジャ語|냔자어|ньянджа|เนียนจา
language:oc|奥克语|奧克西坦文|オック語|오크어|окситанскии|อ็อกซิตัน
language:oj|奥吉布瓦语|奧杰布瓦文|オジブウェー語|오지브와어|оджибва|โอจิบวา
language:om|奥罗莫语|奧羅莫文|オロモ語|오로모어|оромо|โอโรโม
language:or|奥里亚语|歐迪亞文|オディア語|오리야어|ория|โอดิยา
language:os|奥塞梯语|奧塞提文|オセット語|오세트어|осетинскии|ออสเซเตีย
language:pa|旁遮普语|旁遮普文|パンジャブ語|펀자브어|панджаби|ปัญจาบ
language:pi|巴利语|巴利文|パーリ語|팔리어|пали|บาลี
language:pl|波兰语|波蘭文|ポーランド語|폴란드어|польскии
language:ps|普什图语|普什圖文|パシュトゥー語|파슈토어|пушту|พัชโต
language:pt|葡萄牙语|葡萄牙文|ポルトガル語|포르투갈어|португальскии
language:qu|克丘亚语|蓋楚瓦文|ケチュア語|케추아어|кечуа|เคชวา
language:rm|罗曼什语|羅曼斯文|ロマンシュ語|로만시어|романшскии|โรแมนซ์
language:rn|隆迪语|隆迪文|ルンディ語|룬디어|рунди
language:ro|罗马尼亚语|羅馬尼亞文|ルーマニア語|루마니아어|румынскии
language:ru|俄语|俄文|ロシア語|러시아어|русскии
language:rw|卢旺达语|盧安達文|キニアルワンダ語|르완다어|киньяруанда
language:sa|梵语|梵文|サンスクリット語|산스크리트어|санскрит|สันสกฤต
language:sc|萨丁语|撒丁文|サルデーニャ語|사르디니아어|сардинскии|ซาร์เดญา
language:sd|信德语|信德文|シンド語|신디어|синдхи|สินธิ
language:se|北方萨米语|北薩米文|北サーミ語|북부 사미어|северносаамскии|ซามิเหนือ
language:sg|桑戈语|桑戈文|サンゴ語|산고어|санго|ซันโก
language:si|僧伽罗语|僧伽羅文|シンハラ語|싱할라어|сингальскии|สิงหล
language:sk|斯洛伐克语|斯洛伐克文|スロバキア語|슬로바키아어|словацкии|สโลวัก
language:sl|斯洛文尼亚语|斯洛維尼亞文|スロベニア語|슬로베니아어|словенскии
language:sm|萨摩亚语|薩摩亞文|サモア語|사모아어|самоанскии
language:sn|绍纳语|紹納文|ショナ語|쇼나어|шона|โชนา
language:so|索马里语|索馬利文|ソマリ語|소말리아어|โซมาลี
language:sq|阿尔巴尼亚语|阿爾巴尼亞文|アルバニア語|알바니아어|албанскии
language:sr|塞尔维亚语|塞爾維亞文|セルビア語|세르비아어|сербскии
language:ss|斯瓦蒂语|斯瓦特文|スワジ語|시스와티어|свази|สวาติ
language:st|南索托语|塞索托文|南部ソト語|남부 소토어|южныи сото|โซโทใต้
language:su|巽他语|巽他文|スンダ語|순다어|сунданскии|ซุนดา
language:sv|瑞典语|瑞典文|スウェーデン語|스웨덴어|шведскии
language:sw|斯瓦希里语|史瓦希里文|スワヒリ語|스와힐리어|суахили|สวาฮีลี
language:ta|泰米尔语|坦米爾文|タミル語|타밀어|тамильскии|ทมิฬ
language:te|泰卢固语|泰盧固文|テルグ語|텔루구어|телугу|เตลูกู
language:tg|塔吉克语|塔吉克文|タジク語|타지크어|таджикскии|ทาจิก
language:th|泰语|泰文|タイ語|태국어|таискии
language:ti|提格利尼亚语|提格利尼亞文|ティグリニア語|티그리냐어|тигринья|ติกริญญา
language:tk|土库曼语|土庫曼文|トルクメン語|투르크멘어|туркменскии|เติร์กเมน
language:tn|茨瓦纳语|塞茲瓦納文|ツワナ語|츠와나어|тсвана|สวานา
language:to|汤加语|東加文|トンガ語|통가어|тонганскии
language:tr|土耳其语|土耳其文|トルコ語|튀르키예어|турецкии
language:ts|聪加语|特松加文|ツォンガ語|총가어|тсонга|ซองกา
language:tt|鞑靼语|韃靼文|タタール語|타타르어|татарскии|ตาตาร์
language:ty|塔希提语|大溪地文|タヒチ語|타히티어|таитянскии|ตาฮิตี
language:ug|维吾尔语|維吾爾文|ウイグル語|위구르어|уигурскии|อุยกูร์
language:uk|乌克兰语|烏克蘭文|ウクライナ語|우크라이나어|украинскии
language:ur|乌尔都语|烏都文|ウルドゥー語|우르두어|урду|อูรดู
language:uz|乌兹别克语|烏茲別克文|ウズベク語|우즈베크어|узбекскии|อุซเบก
language:ve|文达语|溫達文|ベンダ語|벤다어|венда|เวนดา
language:vi|越南语|越南文|ベトナム語|베트남어|вьетнамскии
language:vo|沃拉普克语|沃拉普克文|ヴォラピュク語|볼라퓌크어|волапюк|โวลาพึค
language:wa|瓦隆语|瓦隆文|ワロン語|왈론어|валлонскии|วอลลูน
language:wo|沃洛夫语|沃洛夫文|ウォロフ語|월로프어|волоф|โวลอฟ
language:xh|科萨语|科薩文|コサ語|코사어|коса|คะห์โอซา
language:yi|意第绪语|意第緒文|イディッシュ語|이디시어|идиш|ยิดดิช
language:yo|约鲁巴语|約魯巴文|ヨルバ語|요루바어|иоруба|โยรูบา
language:yue|粤语|粵語|広東語|광둥어|кантонскии|กวางตุ้ง
language:za|壮语|壯文|チワン語|주앙어|чжуань|จ้วง
language:zh|中文|中国語|중국어|китаискии
language:zu|祖鲁语|祖魯文|ズールー語|줄루어|зулу|ซูลู
region:AC|阿森松岛|阿森松島|アセンション島|어센션섬|о в вознесения|เกาะแอสเซนชัน
region:AD|安道尔|安道爾|アンドラ|안도라|андорра|อันดอร์รา
region:AE|阿拉伯联合酋长国|阿拉伯聯合大公國|アラブ首長国連邦|아랍에미리트|оаэ|สหรัฐอาหรับเอมิเรตส์
region:AF|阿富汗|アフガニスタン|아프가니스탄|афганистан|อัฟกานิสถาน
region:AG|安提瓜和巴布达|安地卡及巴布達|アンティグア バーブーダ|앤티가 바부다|антигуа и барбуда|แอนติกาและบาร์บูดา
region:AI|安圭拉|安奎拉|アンギラ|앵귈라|ангилья|แองกวิลลา
region:AL|阿尔巴尼亚|阿爾巴尼亞|アルバニア|알바니아|албания|แอลเบเนีย
region:AM|亚美尼亚|亞美尼亞|アルメニア|아르메니아|армения|อาร์เมเนีย
region:AO|安哥拉|アンゴラ|앙골라|ангола|แองโกลา
region:AQ|南极洲|南極洲|南極|남극 대륙|антарктида|แอนตาร์กติกา
region:AR|阿根廷|アルゼンチン|아르헨티나|аргентина|อาร์เจนตินา
region:AS|美属萨摩亚|美屬薩摩亞|米領サモア|아메리칸 사모아|американское самоа|อเมริกันซามัว
region:AT|奥地利|奧地利|オーストリア|오스트리아|австрия|ออสเตรีย
region:AU|澳大利亚|澳洲|オーストラリア|오스트레일리아|австралия|ออสเตรเลีย
region:AW|阿鲁巴|荷屬阿魯巴|アルバ|아루바|аруба|อารูบา
region:AX|奥兰群岛|奧蘭群島|オーランド諸島|올란드 제도|аландские о ва|หมู่เกาะโอลันด์
region:AZ|阿塞拜疆|亞塞拜然|アゼルバイジャン|아제르바이잔|азербаиджан|อาเซอร์ไบจาน
region:BA|波斯尼亚和黑塞哥维那|波士尼亞與赫塞哥維納|ボスニア ヘルツェゴビナ|보스니아 헤르체고비나|босния и герцеговина|บอสเนียและเฮอร์เซโกวีนา
region:BB|巴巴多斯|巴貝多|バルバドス|바베이도스|барбадос|บาร์เบโดส
region:BD|孟加拉国|孟加拉|バングラデシュ|방글라데시|бангладеш|บังกลาเทศ
region:BE|比利时|比利時|ベルギー|벨기에|бельгия|เบลเยียม
region:BF|布基纳法索|布吉納法索|ブルキナファソ|부르키나파소|буркина фасо|บูร์กินาฟาโซ
region:BG|保加利亚|保加利亞|ブルガリア|불가리아|болгария|บัลแกเรีย
region:BH|巴林|バーレーン|바레인|бахреин|บาห์เรน
region:BI|布隆迪|蒲隆地|ブルンジ|부룬디|бурунди|บุรุนดี
region:BJ|贝宁|貝南|ベナン|베냉|бенин|เบนิน
region:BL|圣巴泰勒米|聖巴瑟米|サン バルテルミー|생바르텔레미|сен бартелеми|เซนต์บาร์เธเลมี
region:BM|百慕大|百慕達|バミューダ|버뮤다|бермудские о ва|เบอร์มิวดา
region:BN|文莱|汶萊|ブルネイ|브루나이|брунеи|บรูไน
region:BO|玻利维亚|玻利維亞|ボリビア|볼리비아|боливия|โบลิเวีย
region:BQ|荷属加勒比区|荷蘭加勒比區|オランダ領カリブ|네덜란드령 카리브|бонэир синт эстатиус и саба|เนเธอร์แลนด์แคริบเบียน
region:BR|巴西|ブラジル|브라질|бразилия|บราซิล
region:BS|巴哈马|巴哈馬|バハマ|바하마|багамы|บาฮามาส
region:BT|不丹|ブータン|부탄|бутан|ภูฏาน
region:BV|布韦岛|布威島|ブーベ島|부베섬|о в буве|เกาะบูเว
region:BW|博茨瓦纳|波札那|ボツワナ|보츠와나|ботсвана|บอตสวานา
region:BY|白俄罗斯|白俄羅斯|ベラルーシ|벨라루스|беларусь|เบลารุส
region:BZ|伯利兹|貝里斯|ベリーズ|벨리즈|белиз|เบลีซ
region:CA|加拿大|カナダ|캐나다|канада|แคนาดา
region:CC|科科斯 基林 群岛|科科斯群岛|科克斯 基靈 群島|科克斯群島|ココス キーリング 諸島|ココス諸島|코코스 제도|кокосовые о ва|หมู่เกาะโคโคส คีลิง|หมู่เกาะโคโคส
region:CD|刚果 金|剛果 金夏沙|コンゴ民主共和国 キンシャサ|コンゴ民主共和国|콩고 킨샤사|конго киншаса|คองโก กินชาซา
region:CF|中非共和国|中非共和國|中央アフリカ共和国|중앙 아프리카 공화국|центрально африканская республика|สาธารณรัฐแอฟริกากลาง
region:CG|刚果 布|剛果 布拉薩|コンゴ共和国 ブラザビル|コンゴ共和国|콩고 브라자빌|конго браззавиль|คองโก บราซซาวิล
region:CH|瑞士|スイス|스위스|швеицария|สวิตเซอร์แลนด์
region:CI|科特迪瓦|象牙海岸|コートジボワール|코트디부아르|кот дивуар|โกตดิวัวร์
region:CK|库克群岛|庫克群島|クック諸島|쿡 제도|о ва кука|หมู่เกาะคุก
region:CL|智利|チリ|칠레|чили|ชิลี
region:CM|喀麦隆|喀麥隆|カメルーン|카메룬|камерун|แคเมอรูน
region:CN|中国|中國|중국|китаи|จีน
region:CO|哥伦比亚|哥倫比亞|コロンビア|콜롬비아|колумбия|โคลอมเบีย
region:CP|克利珀顿岛|克里派頓島|クリッパートン島|클리퍼턴섬|о в клиппертон|เกาะคลิปเปอร์ตัน
region:CQ|萨克岛|薩克島|サーク島|사크|сарк|ซาร์ก
region:CR|哥斯达黎加|哥斯大黎加|コスタリカ|코스타리카|коста рика|คอสตาริกา
region:CU|古巴|キューバ|쿠바|куба|คิวบา
region:CV|佛得角|維德角|カーボベルデ|카보베르데|кабо верде|เคปเวิร์ด
region:CW|库拉索|庫拉索|キュラソー|퀴라소|кюрасао|คูราเซา
region:CX|圣诞岛|聖誕島|クリスマス島|크리스마스섬|о в рождества|เกาะคริสต์มาส
region:CY|塞浦路斯|賽普勒斯|キプロス|키프로스|кипр|ไซปรัส
region:CZ|捷克|チェコ|체코|чехия|เช็ก
region:DE|德国|德國|ドイツ|독일|германия|เยอรมนี
region:DG|迪戈加西亚岛|迪亞哥加西亞島|ディエゴガルシア島|디에고 가르시아|диего гарсия|ดิเอโกการ์เซีย
region:DJ|吉布提|吉布地|ジブチ|지부티|джибути|จิบูตี
region:DK|丹麦|丹麥|デンマーク|덴마크|дания|เดนมาร์ก
region:DM|多米尼克|ドミニカ国|도미니카|доминика|โดมินิกา
region:DO|多米尼加共和国|多明尼加共和國|ドミニカ共和国|도미니카 공화국|доминиканская республика|สาธารณรัฐโดมินิกัน
region:DZ|阿尔及利亚|阿爾及利亞|アルジェリア|알제리|алжир|แอลจีเรีย
region:EA|休达及梅利利亚|休達與梅利利亞|セウタ メリリャ|세우타 및 멜리야|сеута и мелилья|เซวตาและเมลียา
region:EC|厄瓜多尔|厄瓜多|エクアドル|에콰도르|эквадор|เอกวาดอร์
region:EE|爱沙尼亚|愛沙尼亞|エストニア|에스토니아|эстония|เอสโตเนีย
region:EG|埃及|エジプト|이집트|египет|อียิปต์
region:EH|西撒哈拉|西サハラ|서사하라|западная сахара|ซาฮาราตะวันตก
region:ER|厄立特里亚|厄利垂亞|エリトリア|에리트리아|эритрея|เอริเทรีย
region:ES|西班牙|スペイン|스페인|испания|สเปน
region:ET|埃塞俄比亚|衣索比亞|エチオピア|에티오피아|эфиопия|เอธิโอเปีย
region:EU|欧盟|歐盟|欧州連合|유럽 연합|европеискии союз|สหภาพยุโรป
region:FI|芬兰|芬蘭|フィンランド|핀란드|финляндия|ฟินแลนด์
region:FJ|斐济|斐濟|フィジー|피지|фиджи|ฟิจิ
region:FK|福克兰群岛|福克蘭群島|フォークランド諸島|포클랜드 제도|фолклендские о ва|หมู่เกาะฟอล์กแลนด์
region:FM|密克罗尼西亚|密克羅尼西亞|ミクロネシア連邦|미크로네시아|федеративные штаты микронезии|ไมโครนีเซีย
region:FO|法罗群岛|法羅群島|フェロー諸島|페로 제도|фарерские о ва|หมู่เกาะแฟโร
region:FR|法国|法國|フランス|프랑스|франция|ฝรั่งเศส
region:GA|加蓬|加彭|ガボン|가봉|габон|กาบอง
region:GB|英国|英國|イギリス|영국|великобритания|британия|สหราชอาณาจักร
region:GD|格林纳达|格瑞那達|グレナダ|그레나다|гренада|เกรเนดา
region:GE|格鲁吉亚|喬治亞|ジョージア|조지아|грузия|จอร์เจีย
region:GF|法属圭亚那|法屬圭亞那|仏領ギアナ|프랑스령 기아나|французская гвиана|เฟรนช์เกียนา
region:GG|根西岛|根息|ガーンジー|건지|гернси|เกิร์นซีย์
region:GH|加纳|迦納|ガーナ|가나|гана|กานา
region:GI|直布罗陀|直布羅陀|ジブラルタル|지브롤터|гибралтар|ยิบรอลตาร์
region:GL|格陵兰|格陵蘭|グリーンランド|그린란드|гренландия|กรีนแลนด์
region:GM|冈比亚|甘比亞|ガンビア|감비아|гамбия|แกมเบีย
region:GN|几内亚|幾內亞|ギニア|기니|гвинея|กินี
region:GP|瓜德罗普|瓜地洛普|グアドループ|과들루프|гваделупа|กวาเดอลูป
region:GQ|赤道几内亚|赤道幾內亞|赤道ギニア|적도 기니|экваториальная гвинея|อิเควทอเรียลกินี
region:GR|希腊|希臘|ギリシャ|그리스|греция|กรีซ
region:GS|南乔治亚和南桑威奇群岛|南喬治亞與南三明治群島|サウスジョージア サウスサンドウィッチ諸島|사우스조지아 사우스샌드위치 제도|южная георгия и южные сандвичевы о ва|เกาะเซาท์จอร์เจียและหมู่เกาะเซาท์แซนด์วิช
region:GT|危地马拉|瓜地馬拉|グアテマラ|과테말라|гватемала|กัวเตมาลา
region:GU|关岛|關島|グアム|괌|гуам|กวม
region:GW|几内亚比绍|幾內亞比索|ギニアビサウ|기니비사우|гвинея бисау|กินี บิสเซา
region:GY|圭亚那|蓋亞那|ガイアナ|가이아나|гаиана|กายอานา
region:HK|中国香港特别行政区|香港|中國香港特別行政區|中華人民共和国香港特別行政区|홍콩 중국 특별행정구|홍콩|гонконг сар|гонконг|เขตปกครองพิเศษฮ่องกงแห่งสาธารณรัฐประชาชนจีน|ฮ่องกง
region:HM|赫德岛和麦克唐纳群岛|赫德島及麥唐納群島|ハード島 マクドナルド諸島|허드 맥도널드 제도|о ва херд и макдональд|เกาะเฮิร์ดและหมู่เกาะแมกดอนัลด์
region:HN|洪都拉斯|宏都拉斯|ホンジュラス|온두라스|гондурас|ฮอนดูรัส
region:HR|克罗地亚|克羅埃西亞|クロアチア|크로아티아|хорватия|โครเอเชีย
region:HT|海地|ハイチ|아이티|гаити|เฮติ
region:HU|匈牙利|ハンガリー|헝가리|венгрия|ฮังการี
region:IC|加纳利群岛|加那利群島|カナリア諸島|카나리아 제도|канарские о ва|หมู่เกาะคานารี
region:ID|印度尼西亚|印尼|インドネシア|인도네시아|индонезия|อินโดนีเซีย
region:IE|爱尔兰|愛爾蘭|アイルランド|아일랜드|ирландия|ไอร์แลนด์
region:IL|以色列|イスラエル|이스라엘|израиль|อิสราเอล
region:IM|马恩岛|曼島|マン島|맨섬|о в мэн|เกาะแมน
region:IN|印度|インド|인도|индия|อินเดีย
region:IO|英属印度洋领地|英屬印度洋領地|英領インド洋地域|영국령 인도양 지역|британская территория в индииском океане|บริติชอินเดียนโอเชียนเทร์ริทอรี
region:IQ|伊拉克|イラク|이라크|ирак|อิรัก
region:IR|伊朗|イラン|이란|иран|อิหร่าน
region:IS|冰岛|冰島|アイスランド|아이슬란드|исландия|ไอซ์แลนด์
region:IT|意大利|義大利|イタリア|이탈리아|италия|อิตาลี
region:JE|泽西岛|澤西島|ジャージー|저지|джерси|เจอร์ซีย์
region:JM|牙买加|牙買加|ジャマイカ|자메이카|ямаика|จาเมกา
region:JO|约旦|約旦|ヨルダン|요르단|иордания|จอร์แดน
region:JP|日本|일본|япония|ญี่ปุ่น
region:KE|肯尼亚|肯亞|ケニア|케냐|кения|เคนยา
region:KG|吉尔吉斯斯坦|吉爾吉斯|キルギス|키르기스스탄|киргизия|คีร์กีซสถาน
region:KH|柬埔寨|カンボジア|캄보디아|камбоджа|กัมพูชา
region:KI|基里巴斯|吉里巴斯|キリバス|키리바시|кирибати|คิริบาส
region:KM|科摩罗|葛摩|コモロ|코모로|коморы|คอโมโรส
region:KN|圣基茨和尼维斯|聖克里斯多福及尼維斯|セントクリストファー ネーヴィス|세인트키츠 네비스|сент китс и невис|เซนต์คิตส์และเนวิส
region:KP|朝鲜|北韓|北朝鮮|북한|кндр|เกาหลีเหนือ
region:KR|韩国|南韓|韓国|대한민국|한국|республика корея|เกาหลีใต้
region:KW|科威特|クウェート|쿠웨이트|кувеит|คูเวต
region:KY|开曼群岛|開曼群島|ケイマン諸島|케이맨 제도|о ва каиман|หมู่เกาะเคย์แมน
region:KZ|哈萨克斯坦|哈薩克|カザフスタン|카자흐스탄|казахстан|คาซัคสถาน
region:LA|老挝|寮國|ラオス|라오스|лаос|ลาว
region:LB|黎巴嫩|レバノン|레바논|ливан|เลบานอน
region:LC|圣卢西亚|聖露西亞|セントルシア|세인트루시아|сент люсия|เซนต์ลูเซีย
region:LI|列支敦士登|列支敦斯登|リヒテンシュタイン|리히텐슈타인|лихтенштеин|ลิกเตนสไตน์
region:LK|斯里兰卡|斯里蘭卡|スリランカ|스리랑카|шри ланка|ศรีลังกา
region:LR|利比里亚|賴比瑞亞|リベリア|라이베리아|либерия|ไลบีเรีย
region:LS|莱索托|賴索托|レソト|레소토|лесото|เลโซโท
region:LT|立陶宛|リトアニア|리투아니아|литва|ลิทัวเนีย
region:LU|卢森堡|盧森堡|ルクセンブルク|룩셈부르크|люксембург|ลักเซมเบิร์ก
region:LV|拉脱维亚|拉脫維亞|ラトビア|라트비아|латвия|ลัตเวีย
region:LY|利比亚|利比亞|リビア|리비아|ливия|ลิเบีย
region:MA|摩洛哥|モロッコ|모로코|марокко|โมร็อกโก
region:MC|摩纳哥|摩納哥|モナコ|모나코|монако|โมนาโก
region:MD|摩尔多瓦|摩爾多瓦|モルドバ|몰도바|молдова|มอลโดวา
region:ME|黑山|蒙特內哥羅|モンテネグロ|몬테네그로|черногория|มอนเตเนโกร
region:MF|法属圣马丁|法屬聖馬丁|サン マルタン|생마르탱|сен мартен|เซนต์มาร์ติน
region:MG|马达加斯加|馬達加斯加|マダガスカル|마다가스카르|мадагаскар|มาดากัสการ์
region:MH|马绍尔群岛|馬紹爾群島|マーシャル諸島|마셜 제도|маршалловы о ва|หมู่เกาะมาร์แชลล์
region:MK|北马其顿|北馬其頓|北マケドニア|북마케도니아|северная македония|มาซิโดเนียเหนือ
region:ML|马里|馬利|マリ|말리|мали|มาลี
region:MM|缅甸|緬甸|ミャンマー ビルマ|ミャンマー|미얀마|мьянма бирма|мьянма|เมียนมา พม่า|เมียนมา
region:MN|蒙古|モンゴル|몽골|монголия|มองโกเลีย
region:MO|中国澳门特别行政区|澳门|中國澳門特別行政區|澳門|中華人民共和国マカオ特別行政区|マカオ|마카오 중국 특별행정구|마카오|макао сар|макао|เขตปกครองพิเศษมาเก๊าแห่งสาธารณรัฐประชาชนจีน|มาเก๊า
region:MP|北马里亚纳群岛|北馬利安納群島|北マリアナ諸島|북마리아나제도|северные марианские о ва|หมู่เกาะนอร์เทิร์นมาเรียนา
region:MQ|马提尼克|馬丁尼克|マルティニーク|마르티니크|мартиника|มาร์ตินีก
region:MR|毛里塔尼亚|茅利塔尼亞|モーリタニア|모리타니|мавритания|มอริเตเนีย
region:MS|蒙特塞拉特|蒙哲臘|モントセラト|몬트세라트|монтсеррат|มอนต์เซอร์รัต
region:MT|马耳他|馬爾他|マルタ|몰타|мальта|มอลตา
region:MU|毛里求斯|模里西斯|モーリシャス|모리셔스|маврикии|มอริเชียส
region:MV|马尔代夫|馬爾地夫|モルディブ|몰디브|мальдивы|มัลดีฟส์
region:MW|马拉维|馬拉威|マラウイ|말라위|малави|มาลาวี
region:MX|墨西哥|メキシコ|멕시코|мексика|เม็กซิโก
region:MY|马来西亚|馬來西亞|マレーシア|말레이시아|малаизия|มาเลเซีย
region:MZ|莫桑比克|莫三比克|モザンビーク|모잠비크|мозамбик|โมซัมบิก
region:NA|纳米比亚|納米比亞|ナミビア|나미비아|намибия|นามิเบีย
region:NC|新喀里多尼亚|新喀里多尼亞|ニューカレドニア|뉴칼레도니아|новая каледония|นิวแคลิโดเนีย
region:NE|尼日尔|尼日|ニジェール|니제르|нигер|ไนเจอร์
region:NF|诺福克岛|諾福克島|ノーフォーク島|노퍽섬|о в норфолк|เกาะนอร์ฟอล์ก
region:NG|尼日利亚|奈及利亞|ナイジェリア|나이지리아|нигерия|ไนจีเรีย
region:NI|尼加拉瓜|ニカラグア|니카라과|никарагуа|นิการากัว
region:NL|荷兰|荷蘭|オランダ|네덜란드|нидерланды|เนเธอร์แลนด์
region:NO|挪威|ノルウェー|노르웨이|норвегия|นอร์เวย์
region:NP|尼泊尔|尼泊爾|ネパール|네팔|непал|เนปาล
region:NR|瑙鲁|諾魯|ナウル|나우루|науру|นาอูรู
region:NU|纽埃|紐埃島|ニウエ|니우에|ниуэ|นีอูเอ
region:NZ|新西兰|紐西蘭|ニュージーランド|뉴질랜드|новая зеландия|นิวซีแลนด์
region:OM|阿曼|オマーン|오만|оман|โอมาน
region:PA|巴拿马|巴拿馬|パナマ|파나마|панама|ปานามา
region:PE|秘鲁|秘魯|ペルー|페루|перу|เปรู
region:PF|法属波利尼西亚|法屬玻里尼西亞|仏領ポリネシア|프랑스령 폴리네시아|французская полинезия|เฟรนช์โปลินีเซีย
region:PG|巴布亚新几内亚|巴布亞紐幾內亞|パプアニューギニア|파푸아뉴기니|папуа новая гвинея|ปาปัวนิวกินี
region:PH|菲律宾|菲律賓|フィリピン|필리핀|филиппины|ฟิลิปปินส์
region:PK|巴基斯坦|パキスタン|파키스탄|пакистан|ปากีสถาน
region:PL|波兰|波蘭|ポーランド|폴란드|польша|โปแลนด์
region:PM|圣皮埃尔和密克隆群岛|聖皮埃與密克隆群島|サンピエール島 ミクロン島|생피에르 미클롱|сен пьер и микелон|แซงปีแยร์และมีเกอลง
region:PN|皮特凯恩群岛|皮特肯群島|ピトケアン諸島|핏케언 제도|о ва питкэрн|หมู่เกาะพิตแคร์น
region:PR|波多黎各|プエルトリコ|푸에르토리코|пуэрто рико|เปอร์โตริโก
region:PS|巴勒斯坦领土|巴勒斯坦|巴勒斯坦自治區|パレスチナ自治区|パレスチナ|팔레스타인 지구|팔레스타인|палестинские территории|палестина|ดินแดนปาเลสไตน์|ปาเลสไตน์
region:PT|葡萄牙|ポルトガル|포르투갈|португалия|โปรตุเกส
region:PW|帕劳|帛琉|パラオ|팔라우|палау|ปาเลา
region:PY|巴拉圭|パラグアイ|파라과이|парагваи|ปารากวัย
region:QA|卡塔尔|卡達|カタール|카타르|катар|กาตาร์
region:RE|留尼汪|留尼旺|レユニオン|레위니옹|реюньон|เรอูนียง
region:RO|罗马尼亚|羅馬尼亞|ルーマニア|루마니아|румыния|โรมาเนีย
region:RS|塞尔维亚|塞爾維亞|セルビア|세르비아|сербия|เซอร์เบีย
region:RU|俄罗斯|俄羅斯|ロシア|러시아|россия|รัสเซีย
region:RW|卢旺达|盧安達|ルワンダ|르완다|руанда|รวันดา
region:SA|沙特阿拉伯|沙烏地阿拉伯|サウジアラビア|사우디아라비아|саудовская аравия|ซาอุดีอาระเบีย
region:SB|所罗门群岛|索羅門群島|ソロモン諸島|솔로몬 제도|соломоновы о ва|หมู่เกาะโซโลมอน
region:SC|塞舌尔|塞席爾|セーシェル|세이셸|сеишельские о ва|เซเชลส์
region:SD|苏丹|蘇丹|スーダン|수단|судан|ซูดาน
region:SE|瑞典|スウェーデン|스웨덴|швеция|สวีเดน
region:SG|新加坡|シンガポール|싱가포르|сингапур|สิงคโปร์
region:SH|圣赫勒拿|聖赫勒拿島|セントヘレナ|세인트헬레나|о в св елены|เซนต์เฮเลนา
region:SI|斯洛文尼亚|斯洛維尼亞|スロベニア|슬로베니아|словения|สโลวีเนีย
region:SJ|斯瓦尔巴和扬马延|挪威屬斯瓦巴及尖棉|スバールバル諸島 ヤンマイエン島|스발바르제도 얀마웬섬|шпицберген и ян маиен|สฟาลบาร์และยานไมเอน
region:SK|斯洛伐克|スロバキア|슬로바키아|словакия|สโลวะเกีย
region:SL|塞拉利昂|獅子山|シエラレオネ|시에라리온|сьерра леоне|เซียร์ราลีโอน
region:SM|圣马力诺|聖馬利諾|サンマリノ|산마리노|сан марино|ซานมาริโน
region:SN|塞内加尔|塞內加爾|セネガル|세네갈|сенегал|เซเนกัล
region:SO|索马里|索馬利亞|ソマリア|소말리아|сомали|โซมาเลีย
region:SR|苏里南|蘇利南|スリナム|수리남|суринам|ซูรินาเม
region:SS|南苏丹|南蘇丹|南スーダン|남수단|южныи судан|ซูดานใต้
region:ST|圣多美和普林西比|聖多美普林西比|サントメ プリンシペ|상투메 프린시페|сан томе и принсипи|เซาตูเมและปรินซิปี
region:SV|萨尔瓦多|薩爾瓦多|エルサルバドル|엘살바도르|сальвадор|เอลซัลวาดอร์
region:SX|荷属圣马丁|荷屬聖馬丁|シント マールテン|신트마르턴|синт мартен|ซินต์มาร์เทน
region:SY|叙利亚|敘利亞|シリア|시리아|сирия|ซีเรีย
region:SZ|斯威士兰|史瓦帝尼|エスワティニ|에스와티니|эсватини|เอสวาตีนี
region:TA|特里斯坦 达库尼亚群岛|特里斯坦達庫尼亞群島|トリスタン ダ クーニャ|트리스탄다쿠나|тристан да кунья|ทริสตันดาคูนา
region:TC|特克斯和凯科斯群岛|土克斯及開科斯群島|タークス カイコス諸島|터크스 케이커스 제도|теркс и каикос|หมู่เกาะเติกส์และหมู่เกาะเคคอส
region:TD|乍得|查德|チャド|차드|чад|ชาด
region:TF|法属南部领地|法屬南部屬地|仏領極南諸島|프랑스령 남방 지역|французские южные территории|เฟรนช์เซาเทิร์นเทร์ริทอรีส์
region:TG|多哥|トーゴ|토고|того|โตโก
region:TH|泰国|泰國|タイ|태국|таиланд|ไทย
region:TJ|塔吉克斯坦|塔吉克|タジキスタン|타지키스탄|таджикистан|ทาจิกิสถาน
region:TK|托克劳|托克勞群島|トケラウ|토켈라우|токелау|โตเกเลา
region:TL|东帝汶|東帝汶|東ティモール|동티모르|восточныи тимор|ติมอร์ เลสเต
region:TM|土库曼斯坦|土庫曼|トルクメニスタン|투르크메니스탄|туркменистан|เติร์กเมนิสถาน
region:TN|突尼斯|突尼西亞|チュニジア|튀니지|тунис|ตูนิเซีย
region:TO|汤加|東加|トンガ|통가|тонга|ตองกา
region:TR|土耳其|トルコ|튀르키예|турция|ตุรกี
region:TT|特立尼达和多巴哥|千里達及托巴哥|トリニダード トバゴ|트리니다드 토바고|тринидад и тобаго|ตรินิแดดและโตเบโก
region:TV|图瓦卢|吐瓦魯|ツバル|투발루|тувалу|ตูวาลู
region:TW|台湾|台灣|대만|таивань|ไต้หวัน
region:TZ|坦桑尼亚|坦尚尼亞|タンザニア|탄자니아|танзания|แทนซาเนีย
region:UA|乌克兰|烏克蘭|ウクライナ|우크라이나|украина|ยูเครน
region:UG|乌干达|烏干達|ウガンダ|우간다|уганда|ยูกันดา
region:UM|美国本土外小岛屿|美國本土外小島嶼|合衆国領有小離島|미국령 해외 제도|внешние малые о ва сша|внешние малые о ва|หมู่เกาะรอบนอกของสหรัฐอเมริกา
region:US|美国|美國|アメリカ合衆国|アメリカ|미국|соединенные штаты|сша|สหรัฐอเมริกา|สหรัฐฯ
region:UY|乌拉圭|烏拉圭|ウルグアイ|우루과이|уругваи|อุรุกวัย
region:UZ|乌兹别克斯坦|烏茲別克|ウズベキスタン|우즈베키스탄|узбекистан|อุซเบกิสถาน
region:VA|梵蒂冈|梵蒂岡|バチカン市国|바티칸 시국|ватикан|นครวาติกัน
region:VC|圣文森特和格林纳丁斯|聖文森及格瑞那丁|セントビンセント及ビグレナディーン諸島|세인트빈센트그레나딘|сент винсент и гренадины|เซนต์วินเซนต์และเกรนาดีนส์
region:VE|委内瑞拉|委內瑞拉|ベネズエラ|베네수엘라|венесуэла|เวเนซุเอลา
region:VG|英属维尔京群岛|英屬維京群島|英領ヴァージン諸島|영국령 버진아일랜드|виргинские о ва великобритания|หมู่เกาะบริติชเวอร์จิน
region:VI|美属维尔京群岛|美屬維京群島|米領ヴァージン諸島|미국령 버진아일랜드|виргинские о ва сша|หมู่เกาะเวอร์จินของสหรัฐอเมริกา
region:VN|越南|ベトナム|베트남|вьетнам|เวียดนาม
region:VU|瓦努阿图|萬那杜|バヌアツ|바누아투|вануату|วานูอาตู
region:WF|瓦利斯和富图纳|瓦利斯群島和富圖那群島|ウォリス フツナ|왈리스 푸투나 제도|уоллис и футуна|วาลลิสและฟุตูนา
region:WS|萨摩亚|薩摩亞|サモア|사모아|самоа|ซามัว
region:XK|科索沃|コソボ|코소보|косово|โคโซโว
region:YE|也门|葉門|イエメン|예멘|иемен|เยเมน
region:YT|马约特|馬約特島|マヨット|마요트|маиотта|มายอต
region:ZA|南非|南アフリカ|남아프리카|южно африканская республика|แอฟริกาใต้
region:ZM|赞比亚|尚比亞|ザンビア|잠비아|замбия|แซมเบีย
region:ZW|津巴布韦|辛巴威|ジンバブエ|짐바브웨|зимбабве|ซิมบับเว`,
};
