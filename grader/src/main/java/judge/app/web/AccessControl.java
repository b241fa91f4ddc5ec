package judge.app.web;

import static judge.contest.web.ContestAccess.contestIn;
import static judge.course.web.CourseAccess.courseIn;
import static judge.platform.web.Route.Access.ANYONE;
import static judge.platform.web.Route.Access.ENROLLED;
import static judge.platform.web.Route.Access.HOST;
import static judge.platform.web.Route.Access.MEMBER;
import static judge.platform.web.Route.Access.OF_COURSE;
import static judge.platform.web.Route.Access.OWNER;
import static judge.platform.web.Route.Access.STAFF;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import io.javalin.http.Context;
import io.javalin.http.HandlerType;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import judge.contest.rules.Contest;
import judge.contest.web.ContestAccess;
import judge.contest.web.ContestCache;
import judge.course.Courses;
import judge.course.store.Sitting;
import judge.course.web.CourseAccess;
import judge.course.web.ExamLock;
import judge.engine.model.Declined;
import judge.engine.problem.Catalog;
import judge.engine.problem.Twins;
import judge.platform.store.Account;
import judge.platform.web.PageFrame;
import judge.platform.web.RequestBody;
import judge.platform.web.RequestContext;
import judge.platform.web.Route;
import judge.platform.web.Sessions;
import judge.platform.web.Site;
import judge.platform.web.Visitor;

/** Decides whether a visitor may have a route, by their part in the contests and the courses. */
final class AccessControl implements RequestContext.Gate {

    private final Site site;
    private final ContestCache cache;

    private final Courses courses;
    private final Sessions sessions;

    /** Reading a shelf of thousands is too slow for each request. The problem that is asked for is always read afresh. */
    private final LoadingCache<Catalog, Twins> twins = Caffeine.newBuilder()
            .expireAfterWrite(Duration.ofSeconds(5))
            .executor(Runnable::run)
            .build(catalog -> new Twins(catalog.summaries()));

    AccessControl(Site site, Courses courses) {
        this.courses = courses;
        this.site = site;
        this.sessions = new Sessions(site);
        this.cache = new ContestCache(site.store());
    }

    /** The time is taken once the whole body is here, so nobody can start a submission early and finish it late. */
    @Override
    public RequestContext open(Context http, Route route) {
        RequestBody body = http.method().equals(HandlerType.POST) && !route.takesFile()
                ? RequestBody.read(http)
                : RequestBody.NONE;
        long now = site.clock().millis();
        ContestCache.Snapshot snapshot = cache.snapshot();
        List<Contest> live = snapshot.contests().stream()
                .filter(contest -> contest.isLive(now))
                .toList();
        Visitor sender = sessions.identify(
                http, route, snapshot.stamp().revocations(), live.stream().allMatch(Contest::isSolo));
        Account account = sender.account();
        Optional<Sitting> sitting =
                Optional.ofNullable(account).filter(one -> !one.isHost()).flatMap(one -> courses.sittingOf(one, now));
        boolean mayPractise = account != null
                && sitting.isEmpty()
                // To shut only an exam's own problems would name them.
                && (account.isHost() || !courses.hasExamToStart(account, now))
                && live.stream().noneMatch(contest -> contest.sitterId() == account.id())
                && !cache.isInALiveRoom(account, live, now);
        return new RequestContext(
                site,
                this,
                http,
                body,
                new Visitor(account, sender.signedIn(), sender.token(), mayPractise),
                now,
                () -> twins.get(site.catalog()),
                call -> List.of(
                        new CourseAccess(call, courses, sitting), new ContestAccess(call, cache, snapshot.contests())));
    }

    @Override
    public PageFrame frame(RequestContext call, Visitor visitor) {
        Account account = visitor.account();
        boolean hasCourse =
                visitor.isOwner() || (account != null && CourseAccess.of(call).includes(account));
        return new PageFrame(
                visitor,
                call.http.path(),
                call.now,
                ContestAccess.of(call).notices(),
                hasCourse,
                site.languages()::isJudged);
    }

    @Override
    public void admit(RequestContext call, Route route) {
        Route.Access access = route.access();
        Visitor visitor = call.visitor;
        if (access != Route.Access.ANYONE) {
            visitor.member();
        }
        new ExamLock(courses, call).admit(route);
        boolean allowed = switch (access) {
            case ANYONE, MEMBER -> true;
            case PRACTICE -> {
                call.access.requirePractice();
                yield true;
            }
            case CONTESTANT -> contestIn(call) != null;
            case STARTER -> visitor.isHost() || contestIn(call).isSolo();
            case ENROLLED -> CourseAccess.coverIn(call) != null;
            case OF_COURSE -> courseIn(call) != null;
            case STAFF -> CourseAccess.of(call).isMarker();
            case OWNER -> visitor.isOwner();
            case HOST -> visitor.isHost();
        };
        if (!allowed) {
            throw Declined.notAllowed(
                    "Only the host may do this. On the host's machine, 'judge host' prints a link that signs in.");
        }
    }
}
