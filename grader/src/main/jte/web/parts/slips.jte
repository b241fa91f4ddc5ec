@param judge.contest.Contest contest
@param judge.web.Address address
@param java.util.List<judge.web.Exports.Slip> slips
<div class="slips">
    @for(var slip : slips)
      <section>
        <small>${contest.name()}</small>
        <h2>${slip.name()}</h2>
        <dl class="facts sample"><dt>Address</dt><dd>${address.url()}</dd><dt>Login</dt><dd class="login">${slip.login()}</dd><dt>Password</dt><dd class="password">${slip.password()}</dd></dl>
    @template.web.parts.advice(address = address)
      </section>
    @endfor
  </div>
