@import judge.contest.CreateContest
@import java.util.List
@import judge.contest.rules.Contest
@import judge.platform.network.Address
@param Contest contest
@param Address address
@param List<CreateContest.Login> slips
<div class="slips">
    @for(var slip : slips)
      <section>
        <small>${contest.name()}</small>
        <h2>${slip.name()}</h2>
        <dl class="facts sample"><dt>Address</dt><dd>${address.url()}</dd><dt>Login</dt><dd class="login">${slip.login()}</dd><dt>Password</dt><dd class="password">${slip.password().isEmpty() ? "the one that you chose or were told" : slip.password()}</dd></dl>
    @template.platform.web.CertificateAdvice(address = address)
      </section>
    @endfor
  </div>
