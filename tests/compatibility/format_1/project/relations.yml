relations:
  det:
    cite: attribute
    links:
      - {head: NOUN, dependent: "@det&DET", agree: [Case, Number]}
      - {pattern: "dependent:[каждый] ADJ? head:NOUN"}
    labels:
      head: {ru: Местоимения проекта, en: Project determiners}
      dependent: {ru: Существительные проекта, en: Project nouns}
light_words: [упомянутый]
