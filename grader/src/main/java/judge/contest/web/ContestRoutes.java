package judge.contest.web;

import static judge.contest.web.ContestAccess.contestIn;
import static judge.platform.web.Route.Access.CONTESTANT;
import static judge.platform.web.Route.Access.MEMBER;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import judge.contest.ContestProgress;
import judge.contest.FinalRank;
import judge.contest.TakePart;
import judge.contest.UnsettledVerdicts;
import judge.contest.clics.Clics;
import judge.contest.rules.Contest;
import judge.contest.rules.ContestFormat;
import judge.contest.rules.Scoring;
import judge.contest.rules.Standings;
import judge.contest.store.ContestEntries;
import judge.contest.store.Contests;
import judge.contest.store.Messages;
import judge.contest.web.parts.JteBannerGenerated;
import judge.contest.web.parts.JteMessagesGenerated;
import judge.contest.web.parts.JteNoticesGenerated;
import judge.contest.web.parts.JteOverviewGenerated;
import judge.contest.web.parts.JteSubmissionTableGenerated;
import judge.engine.model.Points;
import judge.engine.model.Value;
import judge.engine.model.text.Times;
import judge.platform.store.Submission;
import judge.platform.web.RequestContext;
import judge.platform.web.Routes;
import judge.platform.web.Site;
import judge.platform.web.SubmissionSummary;
import judge.platform.web.WebFeature;
import judge.practice.web.Workspace;
import org.jspecify.annotations.Nullable;

/** A contest as its teams see it. Another team's verdict gets here only through the public board. */
record ContestRoutes(Site site, ScoreboardCache boards) implements WebFeature {
    /** {@code problems} is null in a list of contests, and empty while they are a secret. */
    record Described(
            long id,
            String name,
            Scoring scoring,
            Contest.Phase phase,
            boolean frozen,
            Value start,
            long durationMillis,
            long freezeMillis,
            boolean solo,
            @Nullable List<Listed> problems) {
        static Described withProblems(RequestContext call, Contest contest) {
            List<Listed> problems = ContestAccess.of(call).tasks(contest).stream()
                    .map(task -> new Listed(task.label(), task.slug(), task.title(), task.points()))
                    .toList();
            return of(contest, call.now, problems);
        }

        static Described of(Contest contest, long now, @Nullable List<Listed> problems) {
            Long start = contest.startsAt();
            ContestFormat format = contest.format();
            return new Described(
                    contest.id(),
                    contest.name(),
                    format.scoring(),
                    contest.phase(now),
                    contest.isFrozen(now),
                    Value.of(start == null ? null : Times.instant(start)),
                    format.durationMillis(),
                    format.freezeMillis(),
                    contest.isSolo(),
                    problems);
        }
    }

    record Listed(String label, String slug, String title, Points points) {}

    record Sent(@JsonUnwrapped SubmissionSummary summary, String team) {}

    record Said(long id, String team, String question, String answer, boolean shared, String time) {
        static Said of(Messages.Message message) {
            String time = Times.instant(message.changedAt());
            return new Said(message.id(), message.team(), message.question(), message.answer(), message.shared(), time);
        }
    }

    @Override
    public void addTo(Routes routes) {
        addPages(routes);
        addQueries(routes);
    }

    private void addPages(Routes routes) {
        routes.get("/contests", MEMBER, this::list);
        routes.part("/parts/notices", MEMBER, (call, out) -> {
            List<Contest> awaited = ContestAccess.of(call).unfinished();
            boolean all = !call.query("all").isEmpty();
            JteNoticesGenerated.render(out, null, call.visitor, awaited, call.now, all);
        });
        routes.page("/contests/{contest}", CONTESTANT, (call, out) -> {
            JteContestGenerated.render(out, null, call.frame(), overview(call), place(call));
        });
        routes.page("/contests/{contest}/scoreboard", CONTESTANT, (call, out) -> {
            JteScoreboardGenerated.render(out, null, call.frame(), contestIn(call));
        });
        routes.get("/contests/{contest}/problems/{problem}", CONTESTANT, this::problem);
        routes.part("/contests/{contest}/parts/banner", CONTESTANT, (call, out) -> {
            JteBannerGenerated.render(
                    out, null, contestIn(call), call.now, messages(call), call.visitor.isHost(), isDoubtful(call));
        });
        routes.part("/contests/{contest}/parts/overview", CONTESTANT, (call, out) -> {
            JteOverviewGenerated.render(out, null, overview(call), place(call));
        });
        routes.part("/contests/{contest}/parts/messages", CONTESTANT, (call, out) -> {
            JteMessagesGenerated.render(out, null, messages(call));
        });
        routes.part("/contests/{contest}/parts/submissions", CONTESTANT, (call, out) -> {
            JteSubmissionTableGenerated.render(out, null, ownSubmissions(call), false);
        });
        routes.get(
                "/contests/{contest}/parts/board",
                CONTESTANT,
                call -> boards.recent(contestIn(call), call.now).send(call.http));
    }

    private void addQueries(Routes routes) {
        routes.getJson(
                "/api/contests/{contest}/standings",
                CONTESTANT,
                call -> standings(call).text());
        routes.getJson(
                "/api/contests",
                MEMBER,
                call -> ContestAccess.of(call).contests().stream()
                        .map(contest -> Described.of(contest, call.now, null))
                        .toList());
        routes.getJson("/api/contests/{contest}", CONTESTANT, call -> Described.withProblems(call, contestIn(call)));
        routes.getJson(
                "/api/contests/{contest}/problems/{problem}",
                CONTESTANT,
                call -> workspace(call).statement());
        routes.getJson(
                "/api/contests/{contest}/scoreboard",
                CONTESTANT,
                call -> Clics.scoreboard(contestIn(call), standings(call), call.now));
        routes.get("/api/contests/{contest}/submissions", CONTESTANT, this::submissions);
        routes.getJson(
                "/api/contests/{contest}/messages",
                CONTESTANT,
                call -> messages(call).stream().map(Said::of).toList());
        routes.action(
                "/api/contests/{contest}/questions",
                CONTESTANT,
                call -> new TakePart(site.store(), contestIn(call), call.visitor.member()).ask(call.body.text("text")));
    }

    private void list(RequestContext call) {
        List<Contest> own = ContestAccess.of(call).contests();
        Set<Long> ids = own.stream().map(Contest::id).collect(Collectors.toSet());
        List<Contest> toSit = ContestAccess.of(call).all().stream()
                .filter(one -> !ids.contains(one.id()) && ContestAccess.of(call).maySit(one))
                .toList();
        call.page(out -> JteContestsGenerated.render(out, null, call.frame(), own, toSit));
    }

    private ContestOverview ownSubmissions(RequestContext call) {
        return ContestAccess.of(call)
                .overview(
                        new ContestEntries(site.store()).ofTeam(contestIn(call).id(), call.visitor.member()));
    }

    private ContestOverview overview(RequestContext call) {
        Contest contest = contestIn(call);
        ContestOverview plain = ownSubmissions(call);
        if (!plain.hasScores()) {
            return plain;
        }
        Set<String> solved = ContestProgress.of(site.store(), call.visitor.member()).stream()
                .filter(one -> one.solved() && one.contest().id() == contest.id())
                .map(ContestProgress::slug)
                .collect(Collectors.toSet());
        return new ContestOverview(
                contest, call.now, call.visitor, plain.tasks(), plain.submissions(), solved, plain.isPartial());
    }

    /** Empty until the contest is finished. */
    private Optional<FinalRank> place(RequestContext call) {
        return contestIn(call).phase(call.now) == Contest.Phase.FINISHED
                ? FinalRank.of(contestIn(call), standings(call), call.visitor.member())
                : Optional.empty();
    }

    /** Until the contest is finished, a judge error could be a frozen verdict. */
    static boolean isDoubtful(RequestContext call) {
        return contestIn(call).phase(call.now) == Contest.Phase.FINISHED
                && UnsettledVerdicts.of(call.site.store(), contestIn(call)).any();
    }

    /** Once the contest is finished, this is practice that goes on from the contest's draft. */
    private void problem(RequestContext call) {
        Contest contest = contestIn(call);
        String slug = ContestAccess.of(call)
                .task(contest, call.http.pathParam("problem"))
                .slug();
        if (contest.phase(call.now) == Contest.Phase.FINISHED && !contest.isImported() && call.visitor.mayPractise()) {
            call.page(out -> JteContestWorkspaceGenerated.render(
                    out, null, call.frame(), Workspace.of(site.judge(), call.problem(slug)), contest, true));
        } else {
            call.page(out ->
                    JteContestWorkspaceGenerated.render(out, null, call.frame(), workspace(call), contest, false));
        }
    }

    private List<Messages.Message> messages(RequestContext call) {
        return ContestAccess.of(call).messages(contestIn(call));
    }

    private Workspace workspace(RequestContext call) {
        Contests.Task task = ContestAccess.of(call).openTask(contestIn(call), call.http.pathParam("problem"));
        return new Workspace(
                site.judge(), site.store().bundles().get(task.bundle()).problem(), task.label());
    }

    private Standings standings(RequestContext call) {
        return boards.visible(contestIn(call), call.now);
    }

    private void submissions(RequestContext call) {
        long contest = contestIn(call).id();
        List<Submission> seen = call.visitor.isHost()
                ? new ContestEntries(site.store()).latest(contest, Integer.MAX_VALUE)
                : new ContestEntries(site.store()).ofTeam(contest, call.visitor.member());
        call.json(seen.stream()
                .map(one -> new Sent(SubmissionSummary.of(one), one.teamName()))
                .toList());
    }
}
