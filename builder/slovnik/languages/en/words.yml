# What distinguishes a headword from a unit, a name and a tagging error. ../ru/words.yml documents each key.

lemma_patterns:
  NOUN: '(?<!ic|al|ed)(?<!ous|lar|ary)(?<!ward)(?<!iform)$'
  ADJ: '(?<![ai])(?<!um|is|ae)(?<![^o]us)$'
  VERB: '(?<![ai])(?<!ic|um|is|us)(?<!ial|lar)$'
  ADV: '(ly|wards?|wise|ways|fold)$'

common_noun_pattern: '(tion|ism|ity|[oy]sis|itis|logy|phagy|graphy|metry|scopy|pathy|tomy|cyte|emia)$'
modifier_pattern: '...(?:al|ar|ic|iac|oid|ive|ory|ary|crine|ing)$'
foreign_pattern: '..(?:a|ae|i|is|um|us)$'
bound_forms: according because capita
headword_pos: {}
declension_cells: []
declensions: []

units:
  cm: centimeter
  ft: foot
  hr: hour
  hrs: hour
  kg: kilogram
  km: kilometer
  lb: pound
  lbs: pound
  mg: milligram
  min: minute
  mins: minute
  ml: milliliter
  mm: millimeter
  ms: millisecond
  nm: nanometer
  oz: ounce
  sec: second
  yr: year
  yrs: year

# The marks are WordNet's lexicographer files: 18 person; 10 communication, 14 group, 15 location, 17 object, 28 time.
person_classes: ["18"]
public_name_classes: ["10", "14", "15", "17", "28"]

place_markers: in across throughout near
