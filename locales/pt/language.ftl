language_name = Português
decimal_mark = { $region ->
   *[other] ,
}
language = Idioma
language_of_system = O do sistema
count_of_bodies = { $count ->
    [0] { $count } corpos
    [one] { $count } corpo
   *[other] { $count } corpos
}
