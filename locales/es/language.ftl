language_name = Español
decimal_mark = { $region ->
    [DO] {"."}
    [GT] {"."}
    [HN] {"."}
    [MX] {"."}
    [NI] {"."}
    [PA] {"."}
    [PE] {"."}
    [PR] {"."}
    [SV] {"."}
    [US] {"."}
   *[other] ,
}
language = Idioma
language_of_system = El del sistema
count_of_bodies = { $count ->
    [one] { $count } cuerpo
   *[other] { $count } cuerpos
}
