@param judge.web.Frame frame
@param judge.contest.Contest contest
@param java.util.List<judge.usecase.contest.CreateContest.Login> logins
@param judge.web.Address address
@param boolean reachable
@template.web.layout(frame = frame, title = "Logins", contest = contest, content = @`
<section class="lead unprinted"><h1>Logins</h1><button id="print" class="primary">Print</button></section>
@if(!reachable)<p class="notice unprinted">This address works on this machine alone. Start the judge again with <code>judge serve --lan</code> before you print.</p>@endif
@if(logins.isEmpty())<p class="card empty">This contest has no roster.</p>@endif
@template.web.parts.slips(contest = contest, address = address, slips = logins.stream().map(one -> new judge.web.Exports.Slip(one.name(), one.login(), one.password().isEmpty() ? "the one that you chose or were told" : one.password())).toList())
`)
