# What `slovnik import` recognizes in a foreign termbase. Letter case and punctuation are ignored.
headings:
  term: [term, terms, headword, source term, preferred term, main term, entry, lemma, word, t term]
  translation: [translation, translations, equivalent, equivalents, target, target term]
  definition: [definition, definitions, def, meaning, description, explanation, gloss]
  subject: [subject, subjects, subject field, subject area, subject label, domain, domains, field, topic, category, cat, e domains]
  usage: [usage, usage label, usage note, label, register, style]
  note: [note, notes, comment, comments, remark, remarks]
  synonyms: [synonym, synonyms, syn, variant, variants, abbreviation, abbreviations, abbr, acronym, short form, full form]
  admitted: [admitted, admitted term, admitted terms]
  deprecated: [deprecated, deprecated term, deprecated terms, forbidden, forbidden term, forbidden terms, do not use]
  grammar: [grammar, part of speech, pos, word class]
  stress: [stress]
  display_headword: [display headword]
  status: [status, term status, usage status, administrative status, normative authorization]
  language: [language, lang, language code, l code]
  concept: [id, concept, concept id, entry id, e id]
  # These would otherwise be read as the codes of Norwegian and Southern Ndebele.
  number: ["no", nr]
fillers: [in, into, language]
statuses:
  accepted: [approved, validated, verified, confirmed]
  preferred: [preferred term, preferred term admn sts, standardized term, standardized term admn sts, recommended]
  admitted: [admitted term, admitted term admn sts, allowed]
  deprecated:
    [deprecated term, deprecated term admn sts, superseded term, superseded term admn sts, superseded, obsolete,
     forbidden, not recommended]
