# Stop words and sound-alike spellings differ between languages, so the search relies on typos alone.
stop_words: ""
sound_alikes: {}
