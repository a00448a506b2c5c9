# The words of the preview, of its review mode and of the workbook.
script:
  rebuilding: Словарь пересчитывается…
  offline: Предпросмотр остановлен. Запустите slovnik serve снова.
  fault: Ошибка. Пока она не исправлена, показан прежний словарь.
  review: Редактирование
  queue: Очередь
  add: Добавить термин
  undo: Отменить
  undo_of: "Отменить: {subject}"
  undone: "Отменено: {subject}"
  nothing_to_undo: Отменять нечего.
  keys: Клавиши
  keys_cancelled: Клавиши, нажатые после этого, не сработали.
  changed_elsewhere: У этой строки есть решение, возможно, только что принятое в другом месте. Проверьте его и нажмите клавишу снова.
  other_project: "Не сохранено: по этому адресу теперь открыт другой проект. Запустите предпросмотр этого проекта снова."
  unchanged: "Без изменений: {subject}"
  extracted_hint: Найдено в текстах. Измените его, чтобы сделать своим, или сотрите, чтобы отклонить это предложение.
  add_unattested: Всё равно добавить, без частоты и примеров
  accept: Принять
  reject: Отклонить
  edit: Изменить
  pin: Закрепить
  restore: Вернуть
  withdraw: Снять решение
  lemma: Исправить лемму
  relate: Добавить связь
  save: Сохранить
  cancel: Закрыть
  more: Показать ещё
  refused: "Не сохранено: {subject}"
  conflict_hint: Сохраните ещё раз, чтобы заменить значение в файле своим, или закройте форму, чтобы оставить его.
  saved: "Сохранено: {subject}"
  accepted: "Принято: {subject}"
  rejected: "Отклонено: {subject}"
  pinned: "Закреплено: {subject}"
  withdrawn: "Решение снято: {subject}"
  rejected_entry: Статья «{subject}» отклонена и не публикуется.
  withdrawable: Отклонённое и исправленное
  unmatched: Решения, которым ничего не соответствует в текстах
  queue_hint: Кандидаты, о которых вы ещё не решили. A — принять, R — отклонить, E — изменить, J и K — вниз и вверх.
  empty: В этом списке ничего нет.
  lists:
    terms: Термины
    phrases: Выражения
    words: Слова
    unpublished: Не вошли в словарь
    accepted: Принятые
    rejected: Отклонённые
  actions: {collocation: сочетание, relation: связь, example: пример, lemma: лемма}
  # A label, and a hint under the box.
  fields:
    headword: [Заголовок, Точное написание заголовка. Адрес статьи не изменится.]
    grammar: [Грамматика, "Часть речи и признаки: существительное, м. р."]
    definition: [Толкование, ""]
    note: [Примечание, ""]
    translation: [Перевод, "Несколько языков: en: rail; de: Schiene"]
    stress: [Ударение, "Ударная гласная — заглавной: договОр"]
    variants: [Варианты, Через запятую или точку с запятой. Они войдут в эту статью вместе с частотами и примерами.]
    written: [Слово или сочетание, Форма из текста или неверная лемма. В сочетании лемма исправляется только внутри него.]
    lemma: [Верная лемма, "По одной на каждое слово. Можно указать часть речи: сталь (NOUN)"]
    text: [Слово или сочетание, В любой форме. Частота и примеры найдутся сами.]
    item: [Связанный термин, ""]
    status: [Чем он приходится этой статье, ""]
  shortcuts:
    J K: Следующая и предыдущая строка
    A: Принять или снять решение
    R: Отклонить
    P: Закрепить пример
    E: Изменить
    L: Исправить лемму
    O: Открыть пример или статью
    U: Отменить последнее решение
    N: Добавить термин
    Q: Очередь
    Esc: Вернуться к статье в целом
    Ctrl+Enter: Сохранить форму
  shortcuts_hint: Клавиши работают в любой раскладке.
refusals:
  changed_since: Запись «{subject}» с тех пор изменили в файле, поэтому она оставлена как есть.
  gone: Этого уже нет в словаре. Обновите страницу.
  same_entry: «{subject}» — это сама статья. Укажите другой термин.
  no_words: Введите слово или сочетание.
  definition_is_example: Предложение с этим толкованием закреплено или принято как пример. Сначала снимите это решение.
  definition_kept: В предложении с этим толкованием нет заголовочного слова, поэтому отклонить его из этой статьи нельзя.
matches:
  entry: "{headword} ({label}): {count}."
  word: "{subject}: {count}."
  form: "{subject} (только эта форма слова «{headword}»): {count}."
  form_only: "{subject}: считается формой слова «{headword}», поэтому частота появится только после исправления леммы."
  merged: "{subject} (уже в статье): {count}."
  unattested: «{subject}» в текстах не встречается.
  suggestion: Может быть, «{subject}»?
  same_entry: «{subject}» и так относится к этой статье, объединять нечего.
  ambiguous_comma: «{subject}» — одно сочетание или несколько? Одно возьмите в кавычки, несколько разделите точкой с запятой.
# By the code of each `Message` in the source code, which has the English text.
messages:
  # Locations and suggestions.
  in_file: "{path}: {cause}"
  at_line: "{path}, строка {line}: {cause}"
  sentence: "{text}."
  did_you_mean: Может быть, «{name}»?
  choose_from: "Допустимы: {names}."
  # Files and YAML.
  broken_link: "{path}: ссылка на {target} никуда не ведёт. Восстановите то, на что она указывает, или удалите её."
  not_directory: "{path}: здесь должна быть папка, а не файл. Замените его папкой или удалите."
  merge_conflict: "не разрешён конфликт слияния. {remedy} и удалите строки с метками <<<<<<<, ======= и >>>>>>>."
  keep_correct_lines: Оставьте верные строки каждой версии
  invalid_yaml: >-
    нарушен синтаксис YAML. {advice}, ставьте пробел после двоеточия и берите в кавычки текст, который содержит
    двоеточие или # либо начинается со скобки.
  tab_indent: Делайте отступы пробелами, без табуляции
  check_indent: Проверьте отступы
  not_mapping: "нужны строки вида «ключ: значение», с пробелом после двоеточия."
  too_many_values: слишком много значений или уровней вложенности. Уберите ссылки вида *имя.
  complex_key: ключ должен быть простым текстом. Возьмите его в кавычки.
  duplicate_key: «{key}» уже есть в строке {line}. Объедините обе записи.
  flow_comma: >-
    у «{key}» нет значения: внутри {{ }} запятая начинает следующую пару «ключ: значение». Возьмите текст с запятой
    в кавычки и ставьте пробел после двоеточия.
  dropped_prefix: YAML отбрасывает «{prefix}» в начале значения. Возьмите всё значение в кавычки.
  unquoted_color: YAML читает {color} как комментарий. Возьмите значение в кавычки.
  ambiguous_comment: >-
    YAML читает «{comment}» как комментарий. Если это часть значения, возьмите всё значение в кавычки.
    Если это комментарий, поставьте пробел после #.
  unknown_key: неизвестный ключ «{key}». {hint}
  top_level_key: "Он относится к верхнему уровню: уберите отступ."
  section_key: Он относится к разделу «{section}:».
  invalid_value: "{name}: {cause}"
  unexpected_value: "{expectation}, а не «{value}»."
  expected_mapping: "ниже нужны строки вида «ключ: значение» с отступом."
  expected_list: "нужен список: каждый пункт на своей строке, после «- »."
  # By the error type of pydantic.
  pydantic_literal_error: нужно одно из значений {limit}
  pydantic_string_type: нужен текст
  pydantic_path_type: нужен путь к файлу или папке
  pydantic_string_pattern_mismatch: нужно значение по шаблону {limit}
  pydantic_int_type: нужно целое число
  pydantic_int_parsing: нужно целое число
  pydantic_float_type: нужно число
  pydantic_float_parsing: нужно число
  pydantic_bool_type: нужно true или false
  pydantic_bool_parsing: нужно true или false
  pydantic_greater_than: нужно число больше {limit}
  pydantic_greater_than_equal: нужно число не меньше {limit}
  pydantic_less_than: нужно число меньше {limit}
  pydantic_less_than_equal: нужно число не больше {limit}
  pydantic_missing: не указано обязательное значение
  # Errors in the curation files.
  misnamed_file: >-
    {path}: читаются только entries.yml и lemmas.yml, поэтому решения из этого файла не были бы учтены.
    Переименуйте его, перенесите его строки в один из них или уберите его из папки.
  empty_key: ключ пуст. Впишите заголовок перед двоеточием.
  unknown_pos: «{pos}» — не часть речи. {hint}
  unknown_label: >-
    «{label}» — не часть речи и не грамматический признак. {hint}{separator}Пишите пометы вида
    «существительное, м. р.» или «NOUN Gender=Masc», а свободный текст — в примечании (note)
  conflicting_labels: в «{text}» несколько значений признака «{category}» ({labels}). Оставьте одно
  pos: часть речи
  kind: вид сочетания
  phrase_label: в «{text}» есть помета, которая относится только к сочетаниям. Укажите часть речи.
  stress_unsupported: для языка «{code}» ударение не ставится. Уберите его.
  invalid_stress: в поле ударения нужно «{headword}» с заглавной ударной гласной или со знаком ударения.
  missing_lemma: "после «{key}:» нужна верная лемма, например «варенья: варенье»."
  lemma_count: "укажите по одной лемме на каждое слово, например «из стали: из сталь»."
  phrase_pos: часть речи можно указать только для одного слова. Уберите её.
  ambiguous_name: "«{name}» подходит к нескольким статьям: {names}. Напишите одно из этих названий."
  duplicate_entry: «{name}» и «{other}» — одна и та же статья. Объедините обе записи.
  shared_variant: «{variant}» — вариант сразу двух статей, «{first}» и «{second}». Уберите его из одной.
  merge_cycle: >-
    {first} и «{last}» указаны вариантами друг друга. Выберите основную статью и уберите её из вариантов другой.
  # Decisions that match nothing.
  unattested: «{name}» в текстах не встречается.
  unattested_variant: вариант «{variant}» в текстах не встречается.
  variant_list: "{cause} Несколько вариантов запишите списком: [первый, второй]."
  form_only: >-
    «{name}» встречается в текстах только как форма слова «{lemma}», поэтому у статьи нет частоты. Чтобы считать
    это слово отдельно, добавьте в lemmas.yml для каждой формы строку вида «{text}: {text} (NOUN)». Если имеется
    в виду «{lemma}», используйте этот ключ.
  moved_entry: «{name}» теперь входит в статью «{headword}». Перенесите туда правки, которые ещё нужны.
  unmatched_relation: в текстах нет связи между «{key}» и «{name}».
  unmatched_collocation: «{name}» нет среди сочетаний статьи «{key}».
  unmatched_example: ни в одном предложении с «{key}» нет слов «{text}».
  # Errors of a rebuild.
  missing_path: "{path} не существует; пути отсчитываются от файла настроек"
  path_is_file: "{path} — файл; укажите папку, в которой он лежит"
  not_image: "{path} — не изображение; укажите файл с расширением {suffixes}"
  unknown_encoding: "«{name}» — не кодировка; попробуйте utf-8, windows-1251 или koi8-r"
  missing_word_list: "{path} не существует; укажите один файл относительно файла настроек или список слов в квадратных скобках"
  corpus_without_path: "у корпуса «{name}» нет пути. Укажите его после двоеточия."
  missing_config: "{path}: файла нет. Восстановите его или создайте проект командой slovnik init."
  nested_output: "{path}: папка сайта лежит внутри {name} ({source}), и каждая сборка читала бы предыдущую. Разделите эти папки."
  missing_texts: "{path}: такого файла или папки нет. Проверьте путь."
  no_texts: "{path}: текстов нет. Добавьте их в эту папку или перечислите в разделе «corpora:»."
  template_error: "{path}, строка {line}: ошибка в шаблоне ({cause}). Исправьте шаблон или удалите его."
  reserved_name: "{path}: имя «{name}» занято создаваемыми файлами. Переименуйте файл или папку."
  page_error: "Не удалось построить страницу из {path}: {error}"
  no_entries: "Не осталось ни одной статьи: {reason}"
  all_stop_words: "stop_words исключает все слова. Сократите список."
  no_headwords: "в текстах нет существительных, глаголов, прилагательных и наречий языка «{language}». Добавьте тексты или проверьте настройку language."
  min_frequency: "min_frequency равно {limit}, а наибольшая частота — {frequency}. Уменьшите его или добавьте тексты."
  max_frequency: "max_frequency ({limit}) исключает все слова, которые оставило min_frequency. Увеличьте его."
  none_reviewed: "включено site.reviewed_only, а проверенных статей нет. Примите несколько или выключите его."
  all_rejected: "в файлах решений отклонены все статьи."
  # The preview server.
  empty_example: Пример пуст. Выберите предложение.
  concurrent_write: "{path}: файлы решений изменила другая программа. Ничего не записано; повторите."
  unsafe_patch: >-
    {path}: эта правка затронула бы другие значения, поэтому ничего не записано. Сократите ключ, замените ссылки
    вида *имя простым текстом или внесите правку вручную.
  cache_deleted: Кеш удалён и создаётся заново. Повторите после пересчёта.
  review_disabled: Для правки запустите slovnik serve --review.
  invalid_request: Сервер не понял запрос. Обновите страницу.
  invalid_origin: Правки принимаются только со страниц {origin}.
  invalid_host: По этому адресу предпросмотр не отвечает. Откройте {url}
  invalid_token: Предпросмотр был перезапущен. Обновите страницу.
  request_too_large: "Текст слишком длинный: в запросе может быть не больше {limit} байт."
conflicts:
  message: "«{subject}», {field}: в файле — {current}, в вашей правке — {proposed}."
  duplicate: "«{subject}», {field}: в этой строке — «{first}», в строке {row} — «{second}»."
  quoted: «{value}»
  empty: пусто
  fields: {status: решение, headword: заголовок, grammar: грамматика, definition: толкование,
           note: примечание, translation: перевод, stress: ударение, variants: варианты, lemma: лемма}
  statuses: {accepted: принято, rejected: отклонено, pinned: закреплено}
workbook:
  editing:
    - "Правьте столбцы с жёлтым заголовком, сохраните книгу и выполните: slovnik import ФАЙЛ"
    - "status: accepted — принять, rejected — отклонить. На листе relations можно выбрать и верный вид связи."
    - Толкования, набранные курсивом, найдены в текстах. Вашими они станут, только если вы их измените.
    - "translation: en: rail; de: Schiene. stress: ударная гласная — заглавной, договОр."
    - "display_headword: точное написание заголовка. grammar: грамматическая помета, как её показать."
    - Чтобы добавить термин, впишите его в столбец headword новой строки и оставьте id пустым.
    - Пустая ячейка ничего не стирает. Строки можно сортировать, фильтровать и удалять; столбец id не меняйте.
  abridged: >-
    В этой книге только опубликованные статьи и связи. Сочетания есть в файле collocations.csv,
    а полную книгу создаёт команда slovnik export xlsx.
  cut: На листе {sheet} только первые {rows} строк, больше Excel не вмещает. Остальные выгружает slovnik export csv.
  # What an editor may type in place of choosing from the list.
  statuses: {принято: accepted, принять: accepted, да: accepted, отклонено: rejected, отклонить: rejected, нет: rejected}
