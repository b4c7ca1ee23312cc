add_a_picture = Add a picture…
adjust_the_backdrop = Adjust the backdrop…
choose_a_picture = Choose a picture
use_the_picture_as = Use the picture as
use_as_skin = A skin for the selection
use_as_body = A body of its outline
use_as_backdrop = The backdrop
picture_in_student_view = Pictures cannot be added in the student's view.

skin = Skin
skin_hint = A PNG or a JPEG that the body wears. You can also drop or paste one on the body.
choose_skin = Choose…
turn_skin = Turn the picture by a quarter
remove_skin = Take the picture off

backdrop = Backdrop
mark_a_length = Mark a length
mark_a_length_hint = Drag along something in the picture whose length you know.
marked_length_hint = Type its true length, such as 2 m or 30 cm, to put the picture to scale.
marked_slope_hint = Type 0 for a line that should be level, or 90 for one that should be upright.
move_backdrop = Move
move_backdrop_hint = Drag the picture to its place.
opacity = Opacity
opacity_hint = How strongly the picture shows behind the bodies.

# Each cause follows the picture's name, or that of a field of the file.
picture_refused = The picture { $cause }.
picture_of_other_kind = is neither a PNG nor a JPEG
picture_too_many_bytes = is larger than { $most } MiB
picture_too_many_pixels = has { $size } pixels, and may have { $millions } million
picture_too_long = has { $size } pixels, and a side may have { $most }
picture_damaged = is damaged or cut short ({ $cause })
picture_without_end = its end is missing
picture_unreadable = cannot be read: { $cause }
picture_without_area = must not be zero, or in line with across
not_base64 = must be a PNG or a JPEG in base64
not_among_pictures = is { $place }, which is not among the { $count } pictures, counted from 0
