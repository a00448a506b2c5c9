# Relative paths resolve against the directory of this file.
title: "Словарь: путь & станции"
description: Термины, сочетания и определения.
language: ru
corpora:
  Путь: texts/track
  Станции: {path: texts/stations}
  Заметки:
    path: texts/table
    encoding: windows-1251
    text_column: Заметка
  Депо: texts/treebank
curation: decisions
output: public
min_frequency: 2
max_frequency: 80
stop_words: stop_words.txt
max_entries: 120
collocations:
  by: log_likelihood
  count: lemmas
  relations: relations.yml
phrases:
  max_words: 4
terms:
  by: learned
  c_value: classic
  patterns:
    - 'head:[закрепить] [вагон]'
  model: term-ranker.npz
definitions:
  patterns:
    - term:NOUN служит для definition:X
relations:
  patterns:
    genus: ['species:NOUN относится к genus:NOUN']
    whole: ['part:NOUN встроен в whole:NOUN']
    synonym: ['term:NOUN зовётся также synonym:NOUN']
    cause:
      - cause:NOUN служит источником effect:NOUN
profiles:
  queries:
    - "[зависеть] от X"
    - '[состоять] из X&Case=Gen'
vectors: {architecture: skip-gram, window: 4, size: 8, epochs: 2}
site:
  interface: en
  url: https://example.org/railway/
  author: Служба пути
  logo: logo.svg
  primary_colour: "#204060"
  accent_colour: "#903010"
  pages: pages
  templates: theme
  collocations_per_relation: 5
  examples: 2
  downloads: [csv, jsonl, tbx]
  reviewed_only: false
machine:
  jobs: 1
  memory_mb: 1500
  shard_words: 4000
