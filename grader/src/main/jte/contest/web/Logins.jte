@import java.util.List
@import judge.contest.CreateContest
@import judge.contest.rules.Contest
@import judge.platform.network.Address
@import judge.platform.web.PageFrame
@param PageFrame frame
@param Contest contest
@param List<CreateContest.Login> logins
@param Address address
@param boolean reachable
@template.contest.web.ContestLayout(frame = frame, title = "Logins", contest = contest, content = @`
<section class="lead unprinted"><h1>Logins</h1><button id="print" class="primary">Print</button></section>
@if(!reachable)<p class="notice unprinted">This address works on this machine alone. Start the judge again with <code>judge serve --lan</code> before you print.</p>@endif
@if(logins.isEmpty())<p class="card empty">This contest has no roster.</p>@endif
@template.contest.web.parts.Slips(contest = contest, address = address, slips = logins)
`)
