# Words that a query and a phrase may differ in.
stop_words: ""

# A regular expression for letters that a learner types by ear, and the spellings that they may stand for.
# Write е for ё.
sound_alikes:
  # Unstressed vowels, and vowels after hushing consonants
  а: о я
  о: а е
  и: е я ы
  е: и я э
  я: е и а
  ы: и е
  э: е
  ю: у
  у: ю
  йо: е
  ьо: е ье
  йа: я
  йу: ю
  йе: е
  # Devoicing at the end of a word or before a voiceless consonant, and voicing before a voiced one
  п(?=ь?(?:[пфктсшхцчщ]|$)): б
  ф(?=ь?(?:[пфктсшхцчщ]|$)): в
  к(?=ь?(?:[пфктсшхцчщ]|$)): г
  т(?=ь?(?:[пфктсшхцчщ]|$)): д
  с(?=ь?(?:[пфктсшхцчщ]|$)): з
  ш(?=ь?(?:[пфктсшхцчщ]|$)): ж
  б(?=ь?[бгдзж]): п
  г(?=ь?[бгдзж]): к
  з(?=ь?[бгдзж]): с
  д(?=ь?[бгдзж]): т
  в(?=ь?[бгдзж]): ф
  ш(?=[нт]): ч
  х(?=[кч]): г
  # Silent, doubled and soft consonants
  н: нн нь
  п: пп
  б: бб
  ф: фф
  к: кк
  т: тт ть
  с: сс сь
  ш: шь щ
  ж: зж сж жж жь
  л: лл ль
  м: мм
  р: рр
  ч: чь тч дч
  нн: н
  сс: с
  нц: лнц ндц
  рц: рдц
  сн: стн
  зн: здн
  сл: стл
  нск: нтск ндск
  ств: вств
  ь: ъ
  # Clusters that sound as one consonant, and endings
  щ: сч зч жч щь
  ц: тс дс тц дц
  ца$: тся ться
  цца: тся ться дца
  тся: ться
  ться: тся
  (?<=[аоеи])во: го
  (?<=[аоеи])ва: го
