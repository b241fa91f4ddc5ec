@import judge.platform.web.PageFrame
@param PageFrame frame
@template.platform.web.Layout(frame = frame, title = "Sign in", content = @`
  <section class="card narrow">
    <h1>Sign in</h1>
    <form class="stack" data-post="/api/login">
      <label>The login on your slip, or your name <input name="name" required autocomplete="username" autocapitalize="none"></label>
      <label>Password <input name="password" type="password" required autocomplete="current-password"></label>
      <button class="primary">Sign in</button>
    </form>
    <hr>
    <p>New here? <a class="button" href="/join">Join with a code</a></p>
    <p class="muted">The host signs in with the link that <code>judge host</code> prints.</p>
  </section>
`)
