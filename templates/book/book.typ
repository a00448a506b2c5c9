// The printed dictionary. exports/book.py supplies the data, in which every text is a plain string.
#let book = json(bytes(sys.inputs.book))
#let muted = luma(90)
#let styles = (
  headword: value => text(value, weight: "bold"),
  number: value => text(value + "\u{a0}", weight: "bold"),
  label: value => text(value, style: "italic", fill: muted),
  language: value => text(upper(value) + "\u{a0}", size: 0.75em, fill: muted),
  equivalent: value => text(value, weight: "semibold"),
  example: value => text(value, style: "italic"),
  sign: value => text(value + "\u{a0}", fill: muted),
  source: value => text(value, size: 0.8em, fill: muted),
  plain: value => value,
)

// The first and the last headword that start on each page, by page number. Typst memoizes the call.
#let index-heads() = {
  let heads = (:)
  for marker in query(<head>) {
    let page = str(marker.location().page())
    heads.insert(page, (heads.at(page, default: (marker.value,)).first(), marker.value))
  }
  heads
}

#let render-running-head() = context {
  let heads = index-heads().at(str(here().page()), default: none)
  if heads != none {
    set text(weight: "bold")
    grid(columns: (1fr, 1fr), align: (left + bottom, right + bottom), gutter: 1em, ..heads)
    v(-0.6em)
    line(length: 100%, stroke: 0.4pt)
  }
}

#let render-letters(letters, spacing) = for group in letters {
  heading(level: 2, group.letter)
  set par(spacing: spacing, hanging-indent: 0.9em)
  for article in group.articles {
    par({
      [#metadata(article.head)<head>]
      for (style, value) in article.spans {
        styles.at(style)(value)
        if style not in ("number", "language", "sign") { " " }
      }
    })
  }
}

#set document(title: book.title, author: book.author, description: book.description)
#set page(paper: "iso-b5", margin: (x: 16mm, top: 22mm, bottom: 18mm))
#set text(font: "Libertinus Serif", size: 9pt, lang: book.interface)
#set par(leading: 0.5em)
#show heading.where(level: 1): title => place(top + center, scope: "parent", float: true, text(15pt, title.body))
#show heading.where(level: 2): letter => block(width: 100%, above: 1.4em, below: 0.9em, sticky: true, align(center, text(14pt, letter.body)))

#page(align(center, {
  v(1fr)
  text(13pt, book.author)
  v(1fr)
  text(26pt, weight: "bold", par(book.title))
  v(1em)
  text(12pt, par(book.description))
  v(1em)
  text(11pt, book.size)
  v(3fr)
  book.url
}))

#page({
  set text(10pt)
  show heading: title => block(below: 1em, text(15pt, title.body))
  outline(title: book.text.contents, depth: 1)
  v(2em)
  heading(outlined: false, book.text.legend_title)
  grid(columns: (auto, 1fr), gutter: 0.8em, ..book.text.legend.flatten())
})

#set page(columns: 2, header: render-running-head(), numbering: "1")
#set columns(gutter: 5mm)
#heading(book.text.entries)
#{
  set text(lang: book.language, hyphenate: true)
  render-letters(book.letters, 0.8em)
}

#for index in book.reverse {
  pagebreak()
  heading(index.title)
  render-letters(index.letters, 0.5em)
}

#if book.sources.len() > 0 {
  pagebreak()
  heading(book.text.sources)
  enum(numbering: "[1]", tight: true, ..book.sources)
}
