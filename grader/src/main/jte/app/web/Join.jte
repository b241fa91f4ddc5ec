@import judge.platform.web.PageFrame
@param PageFrame frame
@param String code
@template.platform.web.Layout(frame = frame, title = "Join", content = @`
  <section class="card narrow">
    <h1>Join</h1>
    <form class="stack" data-post="/api/join">
      <label>Join code <input name="code" value="${code}" required autocomplete="off" autocapitalize="characters" placeholder="XXXX-XXXX"></label>
      @if(frame.visitor().signedIn() && !frame.visitor().isHost())
        <p>You join as <b>${frame.visitor().account().name()}</b>.</p>
      @else
        <label>Your name, or your team's <input name="name" required maxlength="60" autocomplete="username"></label>
        <label>Choose a password <input name="password" type="password" required minlength="8" autocomplete="new-password">
          <small>For signing in again. Use one that you use nowhere else.</small></label>
        @if(frame.visitor().isHost())<p class="notice">Joining signs this browser out as the host.</p>@endif
      @endif
      <button class="primary">Join</button>
    </form>
    <hr>
    <p>Joined already, or have a slip? <a href="/login">Sign in</a></p>
  </section>
`)
