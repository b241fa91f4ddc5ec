package judge.course.web;

import java.time.Duration;
import judge.course.Course;
import judge.platform.web.Chores;
import judge.platform.web.Routes;
import judge.platform.web.Site;
import judge.platform.web.Uploads;
import judge.platform.web.WebFeature;

/** The course in the browser. */
public record CourseWeb(Site site, Course course, HandInRoutes handIns, Uploads uploads) implements WebFeature {
    @Override
    public void addTo(Routes routes) {
        handIns.addTo(routes);
        new StudentRoutes(site, course).addTo(routes);
        new SettingRoutes(course, uploads).addTo(routes);
        new RosterRoutes(site, course, uploads).addTo(routes);
        new MarksRoutes(site, course).addTo(routes);
        new ReviewRoutes(site, course).addTo(routes);
    }

    @Override
    public void start(Chores chores) {
        chores.soon(course::resume);
        chores.every(Duration.ofSeconds(1), course::keepUp);
        chores.every(Duration.ofSeconds(1), course.games()::prepare);
        chores.atClose(course.games()::close);
    }
}
