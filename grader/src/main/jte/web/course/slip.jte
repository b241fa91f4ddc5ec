@param judge.usecase.course.Enrol.Login login
@param judge.web.Address address
<dl class="facts sample"><dt>Address</dt><dd>${address.url()}</dd><dt>Login</dt><dd class="login">${login.login()}</dd>
  <dt>Password</dt><dd class="password">${login.password() == null ? "as on your earlier slip" : login.password()}</dd></dl>
@template.web.parts.advice(address = address)
