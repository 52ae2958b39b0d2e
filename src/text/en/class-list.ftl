## Why a class list cannot be read

list-no-names = There are no names in this list.
list-too-many = This list is too long. A group has at most { $most } pupils.
list-too-large = This file is too large. A class list has at most { $megabytes } MB.
list-text-too-long = This text is too long for a class list. Paste only the names.
list-too-wide = Line { $line } has more than { $most } columns. Copy only the names, and paste them.
list-name-too-long = The name on line { $line } has more than { $most } letters.
list-other-format = This kind of file cannot be read. Save the list as .xlsx without a password or as CSV, or paste the names.
list-damaged = This workbook is damaged. Save it again, or paste the names.
list-workbook-too-large = This workbook holds too much for a class list. Copy only the names, and paste them.
list-several-sheets = Several sheets could be the list: { $sheets }. Copy the names from one of them, and paste them.
list-several-classes = Another class seems to start on line { $line }. Take one class at a time, or delete that line to make one group of all.
list-no-name-heading = Line { $line } looks like headings, but none is known to mean the pupils' names. Head their columns First name and Surname, or Pupil.
list-which-column = It is not clear which columns have the pupils' names. Head only those First name and Surname, or Pupil.
list-unclear-commas = Line { $line } could be one pupil or several. Put each pupil on a line of their own, without commas.
list-more-cells = Line { $line } has more cells than there are headings. Put quotation marks around a cell that has a comma in it.
list-open-quote = A quotation mark on line { $line } is never closed.
list-several-lines = The name on line { $line } has a line break in it. Put each pupil on one line.

## What was understood, and what was left out

list-only-sheet = Only this sheet is read: { $sheet }.
list-title = Line { $line } is taken for a title.
list-header = Line { $line } is taken for the headings.
list-columns-left-out = Columns left out: { $columns }
list-lines-left-out = { $count ->
    [one] Line { $lines } is left out: it is not taken for a pupil.
   *[other] Lines { $lines } are left out: they are not taken for pupils.
}
list-trimmed = { $count ->
    [one] On line { $lines }, only the name is kept.
   *[other] On lines { $lines }, only the name is kept.
}
list-may-be-title = Line { $line } is taken for a pupil. If it is a title, end it with a colon.
list-several-on-a-line = The names on one line are taken for different pupils.
list-two-columns = Two columns are joined to make each name. Check that both are the pupil's, and that the first name comes first.
list-surname-before-comma = What stands before a comma is taken for the surname.
list-surname-in-capitals = Words in capitals are taken for the surname.
list-surname-guessed = { $count ->
    [one] Check line { $lines }: nothing shows where the surname ends.
   *[other] Check lines { $lines }: nothing shows where the surname ends.
}
list-mixed-classes = These pupils are from several classes, and all are taken: { $classes }
list-shared-names = Listed more than once, and taken for different pupils: { $names }
list-guessed-encoding = The file is read as { $encoding }, which is a guess. Check the letters with accents.
