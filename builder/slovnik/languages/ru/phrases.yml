# Russian set phrases. docs/methods/phrases.md explains the keys and the figures, and docs/reference/patterns.md the patterns.

# Function words and connectives of several words. A comma marks where one may stand, a bar another form of a word.
closed_classes:
  - kind: preposition
    next_token: Case=Gen,Par|NUM|его|ее|их|PUNCT&!","&!"."&!";"&!"!"&!"?"&!"—"&!"–"&!"-"&!":"&!"…"&!"..."&!")"&!"»"
    phrases: >
      в виде; в качестве; в течение; в продолжение; в ходе; в процессе; в результате; в силу; в целях; в случае;
      в отношении; в рамках; в пределах; в пользу; в адрес; в честь; в роли; в лице; в области; в сфере; в интересах;
      в числе; в составе; в знак; в счёт; в период; в обход; в ущерб; в присутствии; в отсутствие; в преддверии;
      во время; во имя; во избежание; во главе; во исполнение; за счёт; за исключением; за неимением; за вычетом;
      за пределами; за пределы; на основании; на основе; на базе; на протяжении; на предмет; на случай; на фоне;
      на правах; на манер; по поводу; по причине; по случаю; по мере; по части; по имени; от имени; от лица;
      по истечении; по окончании; по прошествии; по достижении; по итогам; под видом; под предлогом; под влиянием;
      при помощи; при посредстве; при условии; при наличии; с помощью; с целью; с учётом; с точки зрения;
      со стороны; без учёта; без помощи
  - kind: preposition
    phrases: >
      несмотря на; невзирая на; в отличие от; в зависимости от; вне зависимости от; независимо от; исходя из; вплоть до;
      впредь до; в соответствии с|со; в связи с|со; в сравнении с|со; по сравнению с|со;
      наряду с|со; наравне с|со; по отношению к|ко; по направлению к|ко; применительно к|ко;
      в ответ на; в обмен на;
      в дополнение к; по согласованию с|со; во главе с|со; начиная с|со;
      начиная от; судя по; смотря по; вслед за; следом за;
      вдали от; недалеко от; неподалёку от; вблизи от; незадолго до; задолго до; не считая; не говоря о|об;
      в расчёте на; по аналогии с|со; в сочетании с|со
  - kind: preposition
    next_token: Case=Ins|его|ее|их
    phrases: вместе с|со; рядом с|со; совместно с|со; одновременно с|со; сообразно с|со; согласно с|со
  - kind: conjunction
    phrases: >
      потому, что; оттого, что; так как; как будто; как будто бы; в то время, как; между тем, как; тогда как; то есть;
      для того, чтобы; с тем, чтобы; вместо того, чтобы; после того, как; перед тем, как; прежде, чем; до того, как;
      с тех пор, как; до тех пор, пока; по мере того, как; несмотря на то, что; в связи с тем, что; ввиду того, что;
      благодаря тому, что; вследствие того, что; из-за того, что; в силу того, что; при условии, что; в случае, если;
      в том случае, если; подобно тому, как; так же, как; а также; а именно; равно как; а равно; тем более, что;
      если бы; коль скоро; даром что
  - kind: conjunction
    after_boundary: true
    next_token: "!PUNCT"
    phrases: так что; как только; едва только; лишь только; лишь бы; а то; а не то; не то чтобы; разве что; раньше чем
  - kind: cliche
    phrases: >
      тем не менее; в первую очередь; в свою очередь; в том числе; прежде всего; таким образом; главным образом;
      по крайней мере; по меньшей мере; во всяком случае; ни в коем случае; в противном случае; в самом деле;
      на самом деле; в конце концов; в конечном счёте; в конечном итоге; вместе с тем; в то же время; к тому же;
      до сих пор; с тех пор; иными словами; иначе говоря; так или иначе; более или менее; и так далее; и тому подобное;
      между прочим; всё равно; как раз; едва ли; вряд ли; чуть ли не; то и дело; как бы то ни было; в частности;
      само собой; само по себе; друг друга; только что; всё ещё; всё же
  - kind: cliche
    after_boundary: true
    before_boundary: true
    phrases: >
      кроме того; более того; мало того; сверх того; как правило; с одной стороны; с другой стороны; может быть;
      быть может; должно быть; стало быть; так сказать; одним словом; другими словами; в общем; в целом; к примеру
  - kind: cliche
    after_boundary: true
    phrases: между тем; тем временем; тем более; тем самым

# Names for parts of the patterns and conditions, written {name} there.
parts:
  noun: NOUN|NameType=Geo,Com&!Abbr=Yes
  thing: NOUN&!Animacy=Anim&!Abbr=Yes
  adjective: ADJ|VerbForm=Part&!Variant=Short&!Degree=Cmp&!Foreign=Yes
  modifier: ADJ|DET|VerbForm=Part&!Variant=Short
  genitive: ({adjective}&Case=Gen {adjective}&Case=Gen?)? {noun}&Case=Gen
  varied: same_before < 0.75 and same_after < 0.75
  noun_phrase: parsed >= 0.6 and whole >= 0.5 and not vague and not numeric and {varied}
  story: narrative >= 0.45
  name: "{noun_phrase} and spread >= 2 and capital >= 0.3 and small <= 0.2 and log_dice >= 5
    and (not {story} or person < 0.5 and spread >= 3)"
  term: "{noun_phrase} and spread >= 3 and not {story} and small >= 0.5 and not describing and not portion_head
    and attached < 0.9 and (verbal < 0.5 or length == 2 and bond >= 0.3 and frequency >= 15)"

shapes:
  echo:    # время от времени, изо дня в день
    patterns:
      - "NOUN ADP&!о&!об NOUN"
      - "с|со|из|изо|от NOUN на|в|до NOUN"
    kinds:
      cliche: echo and spread >= 5 and whole >= 0.7 and not concrete and {varied}
  extremes:    # с головы до ног, ни свет ни заря
    patterns:
      - "с|со|от NOUN до NOUN"
      - "ни !PUNCT ни !PUNCT"
    kinds:
      cliche: spread >= 4 and log_dice >= 5 and whole >= 0.6 and not echo and {story} and {varied}
  pair:    # взад и вперёд
    patterns:
      - "ADV и|да ADV"
    kinds:
      cliche: spread >= 5 and log_dice >= 6.5 and (direction and log_dice >= 8 or bond >= 0.4) and not echo and {varied}
  gerund:    # сломя голову
    patterns:
      - "сломя|скрепя|очертя|сложа|спустя|высуня|разиня|повеся {thing}"
      - "положа NOUN ADP NOUN"
    kinds:
      cliche: spread >= 3 and (body or concrete) and bare >= 0.6
  adverbial:    # на всякий случай, во весь голос
    patterns:
      - "ADP&!о&!об ADJ|VerbForm=Part|[весь|всякий|сей|свой] {thing}"
    kinds:
      cliche: >
        spread >= 4 and bare >= 0.75 and attached <= 0.6 and {varied}
        and not concrete and not numeric and not vague and not accompanying_head
        and (manner and exclusive >= 0.2 and cohesion >= 4.3 and (bond >= 0.04 or spread >= 30)
          or {story} and body and exclusive >= 0.7 and bond >= 0.05 and not describing
          or {story} and bond >= 0.3 and exclusive >= 0.85)
  instrumental:    # надлежащим образом
    patterns:
      - "ADJ образом|путем"
    kinds:
      cliche: spread >= 5 and bond >= 0.15 and bare >= 0.8 and not describing and not vague and {varied}
  bound:    # без умолку, к сожалению
    patterns:
      - "ADP&!о&!об gap:{modifier}? {thing}&!Case=Ins"
      - "под|за gap:{modifier}? {thing}&Case=Ins"
    kinds:
      cliche: >
        bare >= 0.8 and broken <= 0.15 and capital < 0.2 and not concrete and not calendar and {varied}
        and {story} and same_governor < 0.4 and before_noun < 0.6
        and (spread >= 5 and bond >= 0.7 or spread >= 10 and bond >= 0.55 or spread >= 12 and aside >= 0.5)
  verbal:    # махнуть рукой, сойти с ума, принять участие
    patterns:
      - "не? head:VERB&VerbForm=Fin,Inf,Conv ADP? gap:{modifier}? {thing}&!@nsubj&!Case=Nom"
    kinds:
      cliche: >
        spread >= 5 and parsed >= 0.7 and fixed >= 0.75 and same_before < 0.75 and not concrete and not calendar
        and (light_head and log_dice >= 7.5 and broken <= 0.35 and bare >= 0.6 and (exclusive >= 0.04 or body)
          or body and bare >= 0.7 and broken <= 0.15 and bond >= 0.35 and spread >= 10 and same_after < 0.5
          or {story} and bare >= 0.7 and broken <= 0.15 and exclusive >= 0.4 and log_dice >= 8)
  attributive:    # Нижний Новгород, железная дорога
    patterns:
      - "{adjective} {adjective}? head:{noun}"
    kinds:
      name: "{name}"
      term: "{term} and (log_dice >= 9.5 or log_dice >= 8.5 and frequency >= 10 or bond >= 0.5 and frequency >= 5)"
      cliche: >
        {noun_phrase} and {story} and spread >= 6 and small >= 0.5 and length == 2 and not material
        and (not concrete or bond >= 0.6)
        and (not describing and (log_dice >= 10 and bond >= 0.2 or log_dice >= 9 and bond >= 0.45)
          or log_dice >= 10 and bond >= 0.3 and spread >= 50)
  genitive:    # Совет Федерации, орган местного самоуправления
    patterns:
      - "({adjective} {adjective}?)? head:{noun} {genitive} ({genitive})?"
    kinds:
      name: "{name} and institution and not state_head and not {story}"
      term: >
        {term} and whole >= 0.6
        and (not action_head and (log_dice >= 10.5 and frequency >= 4 or log_dice >= 9.5 and frequency >= 10)
          or log_dice >= 11 and frequency >= 12)

# Running text may omit these letters, so a spelling that has one is preferred.
preferred_letters: [ё]

# Conditions on a token.
cues:
  boundary: PUNCT|CCONJ
  neighbor: "!PUNCT&!SYM"
  modifier: "@amod|@nmod|@flat&Case=Gen|@amod|@flat"
  extends_left: ADJ&!Variant=Short&!Degree=Cmp
  extends_right: NOUN|PROPN|ADJ|DET&Case=Gen
  agreeing: ADJ|VerbForm=Part
  person: Animacy=Anim
  citable: Case=Nom|VERB
  prose: VerbForm=Fin
  narrative: '[я|ты|мы|вы|мой|твой|вот|ну|уж|ведь|вдруг]|он|она|"!"|"?"|"…"|INTJ|Tense=Past&!VerbForm=Part'

# Classes of lemmas that the conditions name. Each member is a regular expression.
word_lists:
  # Verbs that lend little meaning of their own.
  light: >
    принять принимать иметь дать давать делать сделать брать взять оказать оказывать привести приводить пустить пускать
    вести терять потерять отдать отдавать обратить обращать вступить вступать нести понести нанести наносить причинить
    причинять подать подавать держать прийти приходить играть сыграть одержать отдаваться сводить свести сойти сходить
    впасть впадать пасть падать поставить ставить оставить оставлять наводить навести производить произвести перевести
    переводить вывести выводить выйти внести вносить положить питать терпеть потерпеть сбить сбивать
  # Nouns that make adverbials of manner, degree and occasion.
  manner: >
    порядок форма мера степень образ случай счёт раз время смысл род лад манер сторона очередь вид основание основа
    часть пора отношение вероятность усмотрение желание обыкновение рост мочь сила ход объём размер срок взгляд
    инициатива план
  body: >
    голова глаз бровь нос ухо рот губа зуб язык горло шея плечо рука палец кулак ладонь нога колено спина сердце душа
    дух ум кровь хвост голос лоб
  # Everyday things and places, which are nearly always meant literally.
  concrete: >
    комната комнатка дом домик изба сени сень гостиная кабинет спальня столовая кухня передняя зала зал коридор крыльцо
    лестница этаж дверь окно стена пол потолок двор сад улица площадь проспект город деревня поле лес река берег
    стол столик стул кресло диван кушетка кровать постель лавка скамья скамейка табурет лежанка шкаф шкап.? печь печка
    зеркало подушка лампа свеча свечка самовар стакан чашка рюмка бутылка тарелка поднос чай кофе водка вино пиво
    шампанское сливки хлеб табак трубка сигара папироса шляпа шапка фуражка платье шуба шинель пальто сюртук фрак
    мундир кафтан халат жилет рубашка галстук сапог перчатка чулок очки карман рукав петлица карета коляска сани
    дрожки телега вагон козлы велосипед письмо книга газета деньги рубль
    гитара скрипка рояль фортепьяно колокольчик бумажка тулуп
  # What a name with a genitive in it is the name of, as against a label or a title.
  institution: >
    федерация республика союз правительство министерство ведомство служба агентство комитет комиссия коллегия совет
    собрание съезд палата суд прокуратура банк фонд академия институт университет музей театр общество организация
    объединение партия конституция кодекс конвенция устав правило реестр стандарт номенклатура орден
  state: федерация республика
  calendar: понедельник вторник среда середа четверг пятница суббота воскресенье будни полминуты полчаса пол-.*
  numeric: >
    второй третий четвертый пятый шестой седьмой восьмой девятый десятый .*дцатый сороковой .*десятый .*сотый
    тысячный [ivx]+ .*дневный .*месячный .*летний десяток сотня тысяча миллион миллиард
  direction: взад вперед вдоль поперек направо налево вправо влево вверх вниз там сям туда сюда вкривь вкось сплошь
  accompanying: с
  # Adjectives that describe or assess, and so name no class of things.
  describing: >
    большой маленький небольшой огромный громадный крупный мелкий малый высокий низкий невысокий длинный короткий
    широкий узкий толстый тонкий глубокий тяжелый легкий быстрый медленный сильный слабый старый новый молодой
    прежний бывший будущий прошлый недавний последний первый целый полный важный особый особенный главный основной
    решающий значительный существенный серьезный хороший плохой лучший худший простой сложный удобный точный
    обычный типичный отдельный конкретный определенный необходимый достаточный возможный дальнейший дополнительный
    соседний ближайший далекий дальний близкий левый правый белый черный красный синий голубой зеленый желтый серый
    розовый рыжий седой карий русый алый бледный темный светлый яркий громкий тихий мягкий твердый острый густой
    теплый холодный горячий мокрый сухой чистый грязный красивый прекрасный милый добрый злой страшный странный
    .*йший больший меньший максимальный минимальный современный известный единственный одинаковый примерный неправильный
  material: >
    шелковый бархатный кожаный соломенный деревянный каменный медный серебряный глиняный мраморный ситцевый суконный
    шерстяной лайковый замшевый батистовый плисовый кружевной енотовый фризовый лакированный холстинный атласный
    кисейный бронзовый фарфоровый стеклянный чугунный жестяной сафьянный нанковый
  # Nouns that only measure, select or locate what follows them.
  portion: >
    часть ряд множество большинство количество число половина треть четверть вид тип случай момент день год месяц
    начало конец наличие отсутствие необходимость возможность цель результат пример помощь размер стоимость дата
    обязанность интерес принцип существо основа невозможность последствие причина наименование имя номер образ
  action: ".*(ние|тие|ация|ка|ача|плата|ота) выбор прием ввод вывод возврат учет расчет выкуп переход"
