@import judge.contest.Contest.Phase
@param judge.contest.Contest contest
@param long now
@param judge.web.Address address
@param String announcement
@param boolean doubtful
<div class="timing${contest.phase(now) == Phase.WAITING ? " before" : ""}">
  <h1>${contest.name()}</h1>
  <p class="phase ${contest.isFrozen(now) ? "frozen" : ""}">${contest.status(now)}${doubtful ? ", standings provisional" : ""}</p>
  @template.web.parts.clock(contest = contest, now = now)
</div>
@if(!contest.isSolo() && !contest.isOver(now))
  !{var qr = judge.web.QrCode.of(address.url() + (contest.joinCode().isEmpty() ? "/login" : "/join?code=" + contest.joinCode()));}
  <div>
    <small>Address</small><p class="address">${address.url()}</p>
    @if(contest.joinCode().isEmpty())<p>Sign in with your slip.</p>@else<small>Join code</small><p id="code" class="address">${contest.joinCode()}</p>@endif
  </div>
  <svg class="qr" viewBox="0 0 ${qr.side()} ${qr.side()}" role="img" aria-label="A QR code of the address"><path d="${qr.path()}"></path></svg>
  @template.web.parts.advice(address = address)
@endif
@if(!announcement.isEmpty() && contest.phase(now) != Phase.FINISHED)<p class="notice warning">${announcement}</p>@endif
