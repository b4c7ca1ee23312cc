# What the language calls itself, in the menu of languages.
language_name = English
# A point or a comma. $region is the system's, such as MX, or empty.
decimal_mark = { $region ->
   *[other] {"."}
}
language = Language
language_of_system = As the system
count_of_bodies = { $count ->
    [one] { $count } body
   *[other] { $count } bodies
}
