@param judge.usecase.course.Enrol.Login login
@param String url
<dl class="facts sample"><dt>Address</dt><dd>${url}</dd><dt>Login</dt><dd class="login">${login.login()}</dd>
  <dt>Password</dt><dd class="password">${login.password() == null ? "as on your earlier slip" : login.password()}</dd></dl>
