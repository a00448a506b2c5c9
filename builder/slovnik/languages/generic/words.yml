# The annotation of the input is kept as it is. ../ru/words.yml documents each key.
lemma_patterns: {}
common_noun_pattern: '^$'
modifier_pattern: '^$'
foreign_pattern: '^$'
bound_forms: ""
headword_pos: {}
declension_cells: []
declensions: []
units: {}
person_classes: [NameType=Giv, NameType=Sur, NameType=Pat, NameType=Prs]
public_name_classes: [NameType=Geo, NameType=Com, NameType=Org, NameType=Pro]
place_markers: ""
