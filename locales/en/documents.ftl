new_document = New
open_document = Open…
open_gallery = Gallery…
save_document_as = Save as…
open_recent = Open recent
unsaved_work = Unsaved work
shipped_scenes = Shipped scenes
clear_this_list = Clear this list

file = File
gallery_hint = Scenes and lessons to open (Ctrl+G)
name_edited = { $name } (edited)
not_in_a_file = Not in a file of yours yet

close_with_key = Close (Escape)
all_topics = All

topic_balls = Balls
topic_shapes = Shapes and friction
topic_links = Links and machines
topic_play = Play
topic_lessons = Lessons
topic_speed = Stress tests

work_stopped = the work stopped before its end

opening = Opening
saving = Saving
exporting = Exporting
cannot_be_written = cannot be written: { $cause }

untitled = Untitled

save_edits = Save your edits to { $name }?
save_edits_detail = They will be lost if you do not.
discard = Discard
not_saved = The scene was not saved
not_saved_detail =
    { $error }

    Your work is still here, and any old file is untouched.
save_elsewhere = Save elsewhere…
changed_on_disk = { $name } has changed on disk
changed_on_disk_detail = This window has unsaved edits too. Reloading drops them; keeping them means that the next save replaces what is on disk.
keep_my_edits = Keep my edits
reload = Reload
a_scene = a scene
restore = Restore
later = Later
restore_detail = carom closed before your edits to { $name } were saved. It kept a copy, { $made }.
restore_spare = A download can fail, and a hand-out leaves your results out. So carom kept a whole copy of { $name }, { $made }.
restore_unsaved_work = Restore unsaved work?
work_is_kept = Your earlier work is kept under File > Unsaved work.
hand_out_saved = Saved { $file } as a hand-out: at its start, and without your results.
made_a_moment_ago = made a moment ago
made_minutes_ago = made { $minutes } minutes ago
made_hours_ago = made { $hours } hours ago
made_days_ago = made { $days } days ago
file_refused = That file cannot be opened
file_refused_note = The scene in the window is as it was.
dismiss = Dismiss
try_again = Try again

open_a_scene = Open a scene
scenes = Scenes
save_the_scene_as = Save the scene as
export = Export
exists_already = { $name } exists already
picker_overwrite = Overwrite
picker_reload = Refresh
picker_working_directory = Go to the working folder
picker_show_hidden = Show hidden files
picker_show_system_files = Show system files
picker_heading_pinned = Pinned
picker_heading_places = Places
picker_heading_devices = Devices
picker_heading_removable_devices = Removable devices
picker_pin_folder = Pin this folder
picker_unpin_folder = Unpin
picker_rename_pinned_folder = Rename
picker_selected_file = Selected file:
picker_file_name = File name:
picker_file_filter_all_files = All files
picker_overwrite_file_modal_text = already exists. Do you want to overwrite it?
picker_err_empty_folder_name = The folder needs a name
picker_err_empty_file_name = The file needs a name
picker_err_directory_exists = A folder has that name already
picker_err_file_exists = A file has that name already
picker_home_dir = Home
picker_desktop_dir = Desktop
picker_documents_dir = Documents
picker_downloads_dir = Downloads
picker_audio_dir = Audio
picker_pictures_dir = Pictures
picker_videos_dir = Videos

for_a_worksheet = For a worksheet
for_a_slide = For a slide
for_a_poster = For a poster
for_a_web_page = For a web page
at_speed = at
slow_motion_hint = Below 1 is slow motion.
frames_and_seconds = { $frames } frames, which play for { $seconds } s.
too_many_frames = That is over { $most } frames. Shorten it, or speed it up.
animation_heading = Save an animation
animation_detail = A span of the run, as a GIF that loops.
picture_heading = Save a picture
picture_detail = The scene as it is in view, without handles.
save_and_ask = Save…
as_on_the_screen = As on the screen

making_the_animation = Making the animation
frames_done = { $done } of { $all } frames
picker_selected_items = Selected:
