@param judge.contest.Contest contest
@param java.util.List<judge.store.Teams.Member> teams
@param boolean finished
<h2>${judge.model.Notation.count(teams.size(), "team")}</h2>
<div class="scroll short"><table>
  @for(var team : teams)
    !{String api = "/api/contests/" + contest.id() + "/teams/" + team.id();}
    <tr>
      <th scope="row" class="${team.hidden() ? "muted" : ""}"><a href="/contests/${contest.id()}/${finished ? "teams/" : "submissions?team="}${team.id()}"><bdi>${team.account().nameAsTeam()}</bdi></a>${team.hidden() ? " (hidden)" : ""}</th>
      <td class="right">
        <button id="hide-${team.id()}" class="quiet" data-post="${api}" data-body="${"{\"hidden\": " + !team.hidden() + "}"}">${team.hidden() ? "Show" : "Hide"}</button>
        @if(!team.account().isHost())<button id="password-${team.id()}" class="quiet" data-post="${api}/password" data-confirm="Sign this team out, and give it a new password?">New password</button>@endif
      </td>
    </tr>
  @endfor
</table></div>
