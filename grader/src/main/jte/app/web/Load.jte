@import java.util.Map
@import judge.engine.model.LanguageId
@import judge.engine.model.Notation
@import judge.platform.store.Workers
@param Workers.Load load
@param Map<LanguageId, String> outages
@param String full
@if(!full.isEmpty())<p class="notice bad">The disk of ${full} is full, so nothing new can be stored. Free some space there.</p>@endif
@for(var outage : outages.entrySet())
  <p class="notice bad">${outage.getKey().title()} cannot be judged here, and its submissions wait until this is mended. ${outage.getValue()}</p>
@endfor
@for(var backlog : load.backlogs())
  @if(!load.takes(backlog.language()))
    <p class="notice bad">No worker takes ${backlog.language().title()}, and ${backlog.waiting() + backlog.running()} in it are waiting.</p>
  @endif
@endfor
@template.platform.web.QueueWarning(load = load)
<div class="card figures">
  <div><p class="huge">${load.waiting()}</p><small>waiting</small></div>
  <div><p class="huge">${Notation.duration(load.oldestWaitMillis() * 1_000_000)}</p><small>longest wait now</small></div>
  <div><p class="huge">${Notation.duration(load.recent().meanWaitMillis() * 1_000_000)}</p><small>mean wait, last 5 minutes</small></div>
  <div><p class="huge">${load.recent().faults()} of ${load.recent().judged()}</p><small>judge errors, last 5 minutes</small></div>
</div>
<div class="card flush scroll" tabindex="0" role="group" aria-label="Workers"><table>
  <thead><tr><th>Worker</th><th>State</th><th>Languages</th><th>Busy</th><th>Judged, last 5 minutes</th></tr></thead>
  <tbody>
  @for(var machine : load.machines())
    <tr>
      <th scope="row">${machine.name()}</th>
      <td class="verdict ${load.isAlive(machine) ? "AC" : "WA"}">${load.isAlive(machine) ? "alive" : "silent"}</td>
      <td>${machine.languages()}</td><td>${machine.running()} of ${machine.slots()}</td><td>${machine.judged()}</td>
    </tr>
  @endfor
  </tbody>
</table></div>
