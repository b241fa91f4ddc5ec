@import java.util.Comparator
@import java.util.List
@import judge.contest.rules.Contest
@import judge.contest.store.Teams
@import judge.engine.model.Notation
@param Contest contest
@param List<Teams.Member> teams
@param boolean finished
<h2>${Notation.count(teams.size(), "team")}</h2>
@if(contest.admission() == Contest.Admission.ROSTER && !finished)
  <form id="latecomer" class="row" data-post="/api/contests/${contest.id()}/teams">
    <label class="grow">Add a team <input name="name" maxlength="60" required autocomplete="off"></label><button>Add</button>
  </form>
@endif
<div class="scroll short"><table>
  @for(var team : teams.stream().sorted(Comparator.comparing(Teams.Member::name, String.CASE_INSENSITIVE_ORDER)).toList())
    !{String api = "/api/contests/" + contest.id() + "/teams/" + team.id();}
    <tr>
      <th scope="row" class="${team.hidden() ? "muted" : ""}"><a href="/contests/${contest.id()}/${finished ? "teams/" : "submissions?team="}${team.id()}"><bdi>${team.account().nameAsTeam()}</bdi></a>${team.hidden() ? " (hidden)" : ""}</th>
      <td class="right">
        <button id="hide-${team.id()}" class="quiet" data-post="${api}" data-body="${"{\"hidden\": " + !team.hidden() + "}"}">${team.hidden() ? "Show" : "Hide"}</button>
        @if(!team.account().isHost())<button id="password-${team.id()}" class="quiet" data-post="${api}/password" data-confirm="Sign ${team.name()} out, and give it a new password?">New password</button>@endif
      </td>
    </tr>
  @endfor
</table></div>
