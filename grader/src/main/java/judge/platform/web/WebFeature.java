package judge.platform.web;

/** What a feature adds to the web app. */
public interface WebFeature {
    void addTo(Routes routes);

    /** Called once the server listens. */
    default void start(Chores chores) {}
}
