# The words of the preview, of its review mode and of the workbook.
script:
  rebuilding: Rebuilding the dictionary…
  offline: The preview has stopped. Run slovnik serve again.
  fault: There is a fault. Until it is mended, you see the dictionary as it was.
  review: Review
  queue: Queue
  add: Add a term
  undo: Undo
  undo_of: "Undo: {subject}"
  undone: "Undone: {subject}"
  nothing_to_undo: There is nothing to undo.
  keys: Keys
  keys_cancelled: The keys that were pressed after that were ignored.
  changed_elsewhere: This row has a decision that may have just been made elsewhere. Check it, and press the key again.
  other_project: "Not saved: this address now serves another project. Start the preview of this one again."
  unchanged: "Nothing changed: {subject}"
  extracted_hint: Found in the texts. Change it to make it yours, or clear it to reject its sentence.
  add_unattested: Add it anyway, without counts or examples
  accept: Accept
  reject: Reject
  edit: Edit
  define: Other definitions
  candidates_hint: These are the next best candidates from the texts. Press a number to make one the definition.
  no_candidates: The texts have no other candidate definition of “{subject}”.
  pin: Pin
  restore: Restore
  withdraw: Withdraw the decision
  lemma: Correct the lemma
  relate: Add a relation
  sense: Add a sense
  new_sense: new sense
  sense_number: Sense {subject}
  first_sense_hint: The present definition, labels, note, translations and synonyms become sense 1.
  remove: Remove the sense
  sense_removed: Sense {subject} is removed.
  assign: Assign to a sense
  no_sense: No sense
  no_such_sense: There is no sense {subject}.
  unassigned: "Removed from its sense: {subject}"
  suggested_sense: Probably sense {subject}. Select to assign it.
  save: Save
  cancel: Close
  more: Show more
  refused: "Not saved: {subject}"
  conflict_hint: Save again to replace the value in the file with yours, or close the form to keep it.
  saved: "Saved: {subject}"
  accepted: "Accepted: {subject}"
  rejected: "Rejected: {subject}"
  pinned: "Pinned: {subject}"
  withdrawn: "Decision withdrawn: {subject}"
  rejected_entry: The entry “{subject}” is rejected, and is not published.
  withdrawable: Rejected and corrected
  unmatched: Decisions that match nothing in the texts
  queue_hint: Candidates that you have not decided on. A accepts, R rejects, E edits, J and K move down and up.
  empty: This list is empty.
  lists:
    terms: Terms
    phrases: Set phrases
    words: Words
    unpublished: Left out
    accepted: Accepted
    rejected: Rejected
  actions: {collocation: collocation, relation: relation, example: example, lemma: lemma, equivalent: translation}
  # A label, and a hint under the box.
  fields:
    headword: [Headword, The exact text to display. The URL of the entry does not change.]
    grammar: [Grammar, "Part of speech and features: noun, plural"]
    definition: [Definition, ""]
    note: [Note, ""]
    subject: [Subject, ""]
    usage: [Usage label, ""]
    translation: [Translation, "ru: путь; колея (admitted); de: Gleis"]
    synonyms: [Synonyms, "Separated by semicolons. A status may follow in brackets: preferred, admitted or deprecated."]
    stress: [Stress, "The stressed vowel in capitals: договОр"]
    variants: [Variants, "Separated by commas or semicolons. They are merged into this entry, with their counts and examples."]
    written: [Word or phrase, A form from the texts or a wrong lemma. A phrase is corrected only where it is whole.]
    lemma: [Right lemma, "One for each word. A part of speech may follow: blade (NOUN)"]
    text: [Word or phrase, In any form. Its counts and examples are found for you.]
    item: [Related term, ""]
    status: [What it is to this entry, ""]
  shortcuts:
    J K: Next and previous row
    A: Accept, or withdraw the decision
    R: Reject
    P: Pin an example
    E: Edit
    D: Choose another definition from the texts
    L: Correct the lemma
    O: Open the example or the entry
    S: Add a sense
    1–9: Assign the row to that sense, or remove it from there
    U: Undo the last decision
    N: Add a term
    Q: Queue
    Esc: Back to the entry as a whole
    Ctrl+Enter: Save a form
  shortcuts_hint: The keys work in any keyboard layout.
refusals:
  changed_since: “{subject}” has been changed in the file since, so it is left as it is.
  gone: This is no longer in the dictionary. Reload the page.
  same_entry: “{subject}” is this very entry. Name another.
  assigned_elsewhere: This row belongs to a sense of “{subject}”. Remove it from that sense first.
  no_words: Type a word or a phrase.
  definition_is_example: The sentence of this definition is a pinned or accepted example. Withdraw that decision first.
  definition_kept: The sentence of this definition does not contain the headword, so it cannot be rejected from this entry.
matches:
  entry: "{headword} ({label}): {count}."
  word: "{subject}: {count}."
  form: "{subject} (only this form of “{headword}”): {count}."
  form_only: "{subject}: counted as a form of “{headword}”, so this entry has no counts until you correct the lemma."
  merged: "{subject} (merged): {count}."
  unattested: “{subject}” does not occur in the texts.
  suggestion: Did you mean “{subject}”?
  same_entry: “{subject}” already counts as this entry, so there is nothing to merge.
  ambiguous_comma: “{subject}” may be one phrase or several. Put one phrase in quotes, or separate several with semicolons.
# The English text of each diagnostic is in the source code.
messages: {}
conflicts:
  message: "“{subject}”, {field}: the file has {current}; your change is {proposed}."
  duplicate: "“{subject}”, {field}: this row has “{first}”; row {row} has “{second}”."
  quoted: “{value}”
  empty: no value
  fields: {status: status, headword: headword, grammar: grammar, definition: definition, note: note,
           translation: translation, stress: stress, variants: variants, lemma: lemma,
           subject: subject, usage: usage label, synonyms: synonyms,
           collocations: collocations, relations: relations, examples: examples, senses: senses}
  statuses: {accepted: accepted, rejected: rejected, pinned: pinned}
workbook:
  editing:
    - "Edit the columns with yellow headings, save the workbook, and run: slovnik import FILE"
    - "status: accepted or rejected. On the sheet of relations you can also choose the right kind of relation."
    - Definitions in italics come from the texts. They become yours only if you change them.
    - "translation: ru: путь; колея (admitted); de: Gleis. Synonyms take the same statuses: preferred, admitted, deprecated."
    - "senses: a row for each sense. To add one, type the headword and the next number. Put each example on its own line."
    - "stress: the stressed vowel in capitals, договОр."
    - "display_headword: the exact headword to display. grammar: the part of speech and features to display."
    - To add a term, type it under headword in a new row, and leave its id empty.
    - An empty cell erases nothing. Sort, filter and delete rows as you like, but leave the ids as they are.
  abridged: >-
    This workbook has only the published entries and relations. The collocations are in collocations.csv,
    and slovnik export xlsx makes the whole workbook.
  cut: The sheet {sheet} has only its first {rows} rows, which is all that Excel holds. slovnik export csv has the rest.
  # What an editor may type in place of choosing from the list.
  statuses: {accept: accepted, "yes": accepted, reject: rejected, "no": rejected}
