package judge.contest.web;

import gg.jte.html.HtmlContent;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import judge.contest.ContestBookings;
import judge.contest.RunContest;
import judge.contest.SitAgain;
import judge.contest.rules.Contest;
import judge.contest.store.Contests;
import judge.contest.store.Messages;
import judge.contest.store.Teams;
import judge.contest.web.parts.JteLiveNoticesGenerated;
import judge.engine.model.Declined;
import judge.engine.model.Refusal;
import judge.engine.problem.Problem;
import judge.platform.access.Booking;
import judge.platform.store.Account;
import judge.platform.store.Submission;
import judge.platform.web.Participation;
import judge.platform.web.ProblemAccess;
import judge.platform.web.RequestContext;
import judge.platform.web.Visitor;

/** What one visitor may see of the contests during one request. */
public final class ContestAccess implements Participation {
    private final RequestContext call;
    private final ContestCache cache;
    private final List<Contest> all;
    private final Visitor visitor;
    private final long now;
    private final ContestBookings booked;

    /** {@code all} has every contest, the newest first. */
    public ContestAccess(RequestContext call, ContestCache cache, List<Contest> all) {
        this.call = call;
        this.cache = cache;
        this.all = all;
        this.visitor = call.visitor;
        this.now = call.now;
        this.booked = new ContestBookings(call.site.store(), now);
    }

    public static ContestAccess of(RequestContext call) {
        return call.participation(ContestAccess.class);
    }

    /** The contest in the path. */
    public static Contest contestIn(RequestContext call) {
        return of(call).contest(call.id("contest"));
    }

    /** Where a visitor goes for a contest: the host to its controls, and anyone else to its problems. */
    public static String urlOf(Visitor visitor, Contest contest) {
        return "/contests/" + contest.id() + (visitor.isHost() && !contest.isSolo() ? "/host" : "");
    }

    /** Also those that are not the visitor's. */
    public List<Contest> all() {
        return all;
    }

    @Override
    public List<Booking> bookings() {
        return booked.of(all);
    }

    @Override
    public Stream<Booking> met() {
        return contests().stream().map(booked::of).filter(booking -> booking.stage() == Booking.Stage.OVER);
    }

    List<String> clashesOf(Contest contest) {
        return call.access.bookings().clashesOf(booked.of(contest));
    }

    List<Messages.Message> messages(Contest contest) {
        return cache.messages(contest, visitor.member());
    }

    /** The contest in the path, with these of its submissions. */
    ContestOverview overview(List<Submission> submissions) {
        return new ContestOverview(
                contestIn(call),
                now,
                visitor,
                tasks(contestIn(call)),
                submissions,
                task -> booked.of(task).copy().get().listing().isPartial());
    }

    static ContestOverview overviewIn(RequestContext call) {
        return of(call).overview(List.of());
    }

    static RunContest running(RequestContext call) {
        return new RunContest(call.site.store(), contestIn(call).id());
    }

    /** For the top of any page: the visitor's contests that are on or coming. */
    public HtmlContent notices() {
        List<Contest> awaited = unfinished();
        return out -> {
            if (!awaited.isEmpty()) {
                JteLiveNoticesGenerated.render(
                        out, null, visitor, awaited, now, call.http.path().equals("/"));
            }
        };
    }

    /** The visitor's contests, the newest first. What others sit alone, and what was imported, is not among the host's. */
    List<Contest> contests() {
        Account account = visitor.account();
        if (account == null || all.isEmpty()) {
            return List.of();
        }
        if (visitor.isHost()) {
            return all.stream()
                    .filter(contest -> !contest.isAnothers(account.id()) && !contest.isImported())
                    .toList();
        }
        Set<Long> entered = new Teams(call.site.store()).contestsOf(account);
        return all.stream().filter(contest -> entered.contains(contest.id())).toList();
    }

    List<Contest> unfinished() {
        return contests().stream()
                .filter(contest -> contest.phase(now) != Contest.Phase.FINISHED)
                .toList();
    }

    /** The visitor's contest that is on, or else the list. */
    public String currentUrl() {
        return unfinished().stream()
                .filter(contest -> contest.isLive(now))
                .findFirst()
                .map(contest -> "/contests/" + contest.id())
                .orElse("/contests");
    }

    private boolean isOwn(Contest contest) {
        Account account = visitor.account();
        return visitor.isHost() || (account != null && cache.isIn(account, contest, now));
    }

    /** Sitting a contest shows its problems, so one with a private problem is for its own teams. An import was brought in to be sat. */
    boolean maySit(Contest contest) {
        return SitAgain.isOpenTo(contest, visitor.member(), now)
                && (visitor.isOwner()
                        || contest.isImported()
                        || isOwn(contest)
                        || booked.of(contest)
                                .items()
                                .noneMatch(item -> item.isOwn()
                                        && call.access.bookings().audienceOf(item) == Problem.Audience.PRIVATE));
    }

    public Contest contest(long id) {
        return contest(Long.toString(id));
    }

    public Contest contest(String id) {
        return all.stream()
                .filter(contest -> Long.toString(contest.id()).equals(id) && isOwn(contest))
                .findFirst()
                .orElseThrow(() -> Declined.unknown("You are in no such contest. Join it with its code, or sign in."));
    }

    /** The problems are a secret until the start, also from a host who is the contestant. */
    private boolean seesProblems(Contest contest) {
        return contest.phase(now) != Contest.Phase.WAITING || (visitor.isHost() && !contest.isSolo());
    }

    void requireProblems(Contest contest) {
        if (!seesProblems(contest)) {
            throw Declined.notAllowed("The problems are shown when the contest starts.");
        }
    }

    /** None while a contest's problems are a secret. */
    List<Contests.Task> tasks(Contest contest) {
        return seesProblems(contest) ? new Contests(call.site.store()).tasks(contest.id()) : List.of();
    }

    public Contests.Task task(Contest contest, String name) {
        requireProblems(contest);
        try {
            return new Contests(call.site.store()).task(contest.id(), name);
        } catch (Refusal unknown) {
            throw Declined.unknown(unknown.getMessage());
        }
    }

    /** The same, to read or to work on. */
    public Contests.Task openTask(Contest contest, String name) {
        Contests.Task task = task(contest, name);
        requireOpenIn(contest, task);
        if (contest.isSolo() && contest.isLive(now) && cache.isInALiveRoom(visitor.member(), all, now)) {
            // Many problems share a method, so this would give the room's team its verdicts for free.
            throw Declined.notAllowed("This problem is closed while a room's contest is on. Your draft is kept.");
        }
        return task;
    }

    public boolean isShutIn(Contest contest, Contests.Task task) {
        boolean isOn = contest.phase(now) != Contest.Phase.FINISHED;
        ProblemAccess.Scope scope = isOn ? ProblemAccess.Scope.BUT_OWN_SITTINGS : ProblemAccess.Scope.ALL;
        return !(isOn && !contest.isSolo())
                && call.access
                        .shut(scope, List.of(booked.of(task).copy().get()))
                        .contains(task.slug());
    }

    public void requireOpenIn(Contest contest, Contests.Task task) {
        if (isShutIn(contest, task)) {
            throw call.access.refusal(task.slug());
        }
    }

    /** For what holds all of a contest's problems, or code for them. */
    void requireOpenIn(Contest contest) {
        new Contests(call.site.store()).tasks(contest.id()).forEach(task -> requireOpenIn(contest, task));
    }

    /** A sitting that could not be worked on must not begin. */
    void requireOpenToSit(Contest contest) {
        List<Problem> problems =
                booked.of(contest).items().map(item -> item.copy().get()).toList();
        if (!Collections.disjoint(
                call.access.shut(ProblemAccess.Scope.BUT_OWN_SITTINGS, problems),
                problems.stream().map(Problem::slug).toList())) {
            throw Declined.notAllowed(contest.name()
                    + " cannot be sat just now, as a problem of it is closed. Ask the host when it can.");
        }
    }
}
