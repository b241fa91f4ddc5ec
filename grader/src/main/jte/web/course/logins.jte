@param judge.web.Frame frame
@param judge.usecase.course.Coursework work
@param java.util.List<judge.usecase.course.Enrol.Login> logins
@param judge.web.Address address
@param boolean reachable
@template.web.course.page(frame = frame, title = "Logins", work = work, staff = judge.usecase.course.Staff.TEACHER, script = "uploads", content = @`
<section class="lead unprinted"><h1>Logins</h1><div class="row"><a class="button" href="/api/assignments/${work.id()}/logins.csv">Download for a mail merge</a><button id="print" class="primary">Print</button></div></section>
@if(!reachable)<p class="notice unprinted">This address works on this machine alone. Start the judge again with <code>judge serve --lan</code> before you print.</p>@endif
<div class="slips">
  @for(var login : logins)<section><small>${login.id()}</small><h2><bdi>${login.name()}</bdi></h2>@template.web.course.slip(login = login, address = address)</section>@endfor
</div>
`)
