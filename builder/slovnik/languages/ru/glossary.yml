# The headings and notes of `slovnik glossary`.
keywords: Ключевые слова
glossary: Глоссарий
index: Предметный указатель
sections: Разделы
page: с.
no_keywords: Ключевых слов не найдено.
no_definitions: Определений в тексте не найдено.
no_terms: Терминов не найдено.
by_page: Числа — номера страниц. Полужирным выделено место определения.
by_section: Числа — номера разделов из списка ниже. Полужирным выделено место определения.
