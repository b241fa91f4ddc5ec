@import judge.contest.rules.Contest
@import judge.contest.rules.Contest.Phase
@import judge.contest.web.QrCode
@import judge.platform.network.Address
@param Contest contest
@param long now
@param Address address
@param String announcement
@param boolean doubtful
<div class="timing${contest.phase(now) == Phase.WAITING ? " before" : ""}">
  <h1>${contest.name()}</h1>
  <p class="phase ${contest.isFrozen(now) ? "frozen" : ""}">${contest.status(now)}${doubtful ? ", standings provisional" : ""}</p>
  @template.contest.web.parts.Clock(contest = contest, now = now)
</div>
@if(!contest.isSolo() && !contest.isOver(now))
  !{var qr = QrCode.of(address.url() + (contest.joinCode().isEmpty() ? "/login" : "/join?code=" + contest.joinCode()));}
  <div>
    <small>Address</small><p class="address">${address.url()}</p>
    @if(contest.joinCode().isEmpty())<p>Sign in with your slip.</p>@else<small>Join code</small><p id="code" class="address">${contest.joinCode()}</p>@endif
  </div>
  <svg class="qr" viewBox="0 0 ${qr.side()} ${qr.side()}" role="img" aria-label="A QR code of the address"><path d="${qr.path()}"></path></svg>
  @template.platform.web.CertificateAdvice(address = address)
@endif
@if(!announcement.isEmpty() && contest.phase(now) != Phase.FINISHED)<p class="notice warning">${announcement}</p>@endif
