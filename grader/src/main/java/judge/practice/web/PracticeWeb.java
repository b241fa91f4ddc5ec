package judge.practice.web;

import java.time.Duration;
import judge.platform.queue.Intake;
import judge.platform.web.Chores;
import judge.platform.web.Routes;
import judge.platform.web.Site;
import judge.platform.web.WebFeature;
import judge.practice.Histories;
import judge.practice.Play;

/** Practice in the browser. */
public final class PracticeWeb implements WebFeature {
    private final Site site;
    private final Histories histories;
    private final Play games;

    public PracticeWeb(Site site, Histories histories) {
        this.site = site;
        this.histories = histories;
        this.games = new Play(site.judge());
    }

    @Override
    public void addTo(Routes routes) {
        new PracticeRoutes(site, histories).addTo(routes);
        new GameRoutes(new Intake(site.store(), site.languages()), games).addTo(routes);
    }

    @Override
    public void start(Chores chores) {
        chores.every(Duration.ofMillis(500), histories::catchUp);
        chores.every(Duration.ofSeconds(5), games::closeIdle);
        chores.atClose(histories::catchUp);
        chores.atClose(games::close);
    }
}
