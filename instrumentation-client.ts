// An open page can stop being its viewer's to see, and is then drawn again as "not found". When React needs a
// second try for that, Next reports its own not-found signal as an uncaught error, though the right page shows.
window.addEventListener("error", (event) => {
  const thrown: unknown = event.error;
  if (thrown instanceof Error && "digest" in thrown && thrown.digest === "NEXT_HTTP_ERROR_FALLBACK;404")
    event.preventDefault();
});
