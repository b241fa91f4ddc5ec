package judge.app.web;

import java.util.List;
import judge.authoring.WriteProblem;
import judge.authoring.web.AuthoringRoutes;
import judge.contest.ContestProgress;
import judge.contest.web.ContestAccess;
import judge.contest.web.ContestWeb;
import judge.contest.web.ScoreboardCache;
import judge.course.CourseClubs;
import judge.course.Courses;
import judge.course.web.CourseWeb;
import judge.course.web.HandInRoutes;
import judge.library.web.LibraryRoutes;
import judge.platform.access.SlipKey;
import judge.platform.web.Chores;
import judge.platform.web.Route;
import judge.platform.web.Routes;
import judge.platform.web.Site;
import judge.platform.web.Uploads;
import judge.platform.web.WebFeature;
import judge.platform.web.WebServer;
import judge.practice.Histories;
import judge.practice.history.Journal;
import judge.practice.web.PracticeWeb;

/** Every feature's routes and chores, behind one port. */
public final class WebApp implements AutoCloseable {
    /** Those that have scripts or styles. */
    private static final List<String> ASSET_FOLDERS =
            List.of("platform", "practice", "library", "authoring", "contest", "course");

    private final Site site;
    private final Uploads uploads;
    private final List<WebFeature> features;
    private final Routes routes = new Routes();
    private final WebServer server;
    private final Chores chores = new Chores();

    public WebApp(Site site) {
        this.site = site;
        this.uploads = new Uploads(site.home().resolve("incoming"));
        SlipKey slips = new SlipKey(site.home());
        Courses courses = new Courses(site.store(), site.judge(), site.languages(), slips, site.clock());
        HandInRoutes handIns = new HandInRoutes(site, courses, uploads);
        Histories histories = new Histories(
                site.store(),
                new Journal(site.home()),
                (account, progress) -> ContestProgress.addTo(
                        progress, site.store(), account, site.clock().millis()));
        this.features = List.of(
                new SignInRoutes(site.store()),
                new LibraryRoutes(
                        histories,
                        call -> call.visitor.signedIn() && courses.hasExamToStart(call.visitor.member(), call.now)
                                ? "/assignments"
                                : ContestAccess.of(call).currentUrl()),
                new PracticeWeb(site, histories),
                new AuthoringRoutes(site, uploads),
                new SubmissionRoutes(site, handIns),
                new CourseWeb(site, courses, handIns, uploads),
                new DraftRoutes(site.store()),
                new ContestWeb(
                        site, histories, slips, uploads, new ScoreboardCache(site.store()), new CourseClubs(courses)),
                new StatusRoutes(site));
        features.forEach(feature -> feature.addTo(routes));
        this.server = new WebServer(site, new AccessControl(site, courses), routes.all(), ASSET_FOLDERS);
    }

    public List<Route> routes() {
        return routes.all();
    }

    /** Returns the port, which the system chooses if 0 is asked for. */
    public int start(int port) {
        new WriteProblem(site.judge(), site.catalog()).tidyUp();
        int bound = server.start(port);
        uploads.clear();
        features.forEach(feature -> feature.start(chores));
        return bound;
    }

    @Override
    public void close() {
        server.close();
        chores.close();
    }
}
