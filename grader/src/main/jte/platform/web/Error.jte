@param PageFrame frame
@param String message
@template.platform.web.Layout(frame = frame, title = "Not available", content = @`
  <section class="card narrow">
    <h1>Not available</h1>
    <p>${message}</p>
    <p><a class="button" href="/">Back to the start</a></p>
  </section>
`)
