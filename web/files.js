// Takes files from the user, and gives them files.

/** As `MAX_FILE_BYTES`. A larger file is refused unread. */
const MOST_FILE_BYTES = 512 * 2 ** 20;
/** The same for a picture, as `picture::MAX_BYTES`. */
const MOST_PICTURE_BYTES = 40 * 2 ** 20;

/** The files that the user has let the page write, by the paths that the app knows them by. */
const writable = new Map();

const isPicture = (file) => file.type.startsWith("image/");

/** The message for a file that the user has picked, or else dropped or pasted, and its bytes. */
async function read(file, isPicked) {
  const message = (failure) =>
    isPicture(file) ? { Picture: { is_picked: isPicked, failure } } : { Chosen: { name: file.name, failure } };
  if (file.size > (isPicture(file) ? MOST_PICTURE_BYTES : MOST_FILE_BYTES)) return [message("TooLarge")];
  try {
    return [message(), new Uint8Array(await file.arrayBuffer())];
  } catch (error) {
    return [message({ Unreadable: causeOf(error) })];
  }
}

/** Hands the app the first file, or all of them at once if they are a class's hand-ins. */
async function choose(files, isPicked = false) {
  const isClass = files.some((file) => /\.handin(\.txt)?$/i.test(file.name));
  const wanted = isClass ? files.filter((file) => !isPicture(file)) : files.slice(0, 1);
  for (const message of await Promise.all(wanted.map((file) => read(file, isPicked)))) tellApp(...message);
}

function listenToFiles(chooser) {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    choose([...event.dataTransfer.files]);
  });
  chooser.addEventListener("change", async () => {
    await choose([...chooser.files], true);
    // Or the same file could not be chosen twice.
    chooser.value = "";
  });
}

function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return "Downloaded";
}

/** Writes a file for the user, and gives its `Delivery`. Only through a save dialog is it known to be kept. */
async function deliver(path, bytes) {
  if (!writable.has(path)) {
    const name = path.split("/").pop();
    try {
      const handle = await showSaveFilePicker({ suggestedName: name });
      // Two files may have one name.
      path = `${randomNumber()}/${handle.name}`;
      writable.set(path, handle);
    } catch (error) {
      // Else the browser has no such dialog, or shows none in a frame or long after the click.
      return error.name === "AbortError" ? "Cancelled" : download(name, bytes);
    }
  }
  const stream = await writable.get(path).createWritable();
  await stream.write(bytes);
  await stream.close();
  return { Written: path };
}
