@import java.util.List
@import judge.contest.rules.Contest
@import judge.contest.rules.Contest.Phase
@import judge.contest.store.Messages
@import judge.engine.model.Notation
@param Contest contest
@param long now
@param List<Messages.Message> messages
@param boolean host
@param boolean doubtful
<%-- The host's banner may be on the projector, so it has no message. --%>
@if(host)
  !{long unanswered = messages.stream().filter(message -> !message.isAnswered()).count();}
  @if(unanswered > 0)<a class="news" href="/contests/${contest.id()}/host">${Notation.count(unanswered, "question")} to answer</a>@endif
@elseif(contest.phase(now) != Phase.FINISHED)
  @for(var message : messages)
    @if(message.isAnswered())<data value="${message.stamp()}" hidden>${message.isAnnouncement() ? "" : "“" + message.question() + "” "}${message.answer()}</data>@endif
  @endfor
@endif
<span class="phase ${contest.isFrozen(now) ? "frozen" : ""}" data-phase="${contest.phase(now).code()}">${contest.status(now)}${doubtful ? ", standings provisional" : ""}</span>
@template.contest.web.parts.Clock(contest = contest, now = now)
