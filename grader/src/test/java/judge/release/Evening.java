package judge.release;

import static judge.Client.ENDLESS_NIM;
import static judge.Client.NIM;
import static judge.Client.WRONG_NIM;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import judge.Client;
import judge.Fixtures;
import judge.Launched;

/** Practice and a contest through every route of the API. It leaves a home with a frozen contest and an open rejudge. */
final class Evening {
    private static final String CONTEST = "/api/contests/1";
    private static final String TALKATIVE = NIM.replace("return", "System.out.println(n); return");
    private static final String KILLS_ITSELF = "import signal\ndef canWinNim(n):\n    signal.raise_signal(9)";

    /** Every answer, under its method and path and the order in which it came. */
    final Documents answers = new Documents();

    private final List<Long> submissions = new ArrayList<>();
    private final String hostToken;
    private String teamToken;

    Evening(Edition edition) throws IOException {
        Files.writeString(Files.createDirectories(edition.folder()).resolve("A.java"), WRONG_NIM);
        edition.run(1, "submit", "A.java");
        edition.run(0, "show", "nim-game", "--hint");
        String code = edition.run(0, "contest", "new", "--problems", "292,464", "--scoring", "ioi", "--duration", "9h")
                .replaceAll("(?s).*Join code +(\\S+).*", "$1");
        hostToken = edition.run(0, "host", "--token").strip();
        try (Launched server = edition.serve()) {
            Client host = server.client().as(hostToken);
            practise(host);
            compete(host, enter(server.client(), code));
            administer(host);
            state(server.client()).forEach(answers::add);
            Stream.of("/api/status", "/health", "/api/nothing").forEach(path -> get(host, path));
        }
    }

    private JsonNode note(String request, JsonNode answer) {
        return answers.add(request + " #" + answers.names().size(), answer);
    }

    private JsonNode get(Client client, String path) {
        return note("GET " + path, client.get(path).json());
    }

    private JsonNode post(Client client, String path, Object... fields) {
        return note("POST " + path, client.post(path, fields).ok().json());
    }

    private long send(Client client, String route, String language, String source, Object... more) {
        Object[] fields = Stream.concat(
                        Stream.of("problem", "nim-game", "language", language, "source", source), Stream.of(more))
                .toArray();
        long id = post(client, "/api/" + route, fields).get("id").asLong();
        note("GET /api/submissions/" + id, client.done(id));
        submissions.add(id);
        return id;
    }

    private void practise(Client host) {
        Stream.of(TALKATIVE, WRONG_NIM, "def canWinNim(n): pass", NIM.replace("n % 4", "9 / (n % 4)"))
                .forEach(source -> send(host, "submissions", "java", source));
        send(host, "submissions", "java", NIM.replace("return", "while (n > 1_000_000) {} return"));
        send(host, "runs", "java", TALKATIVE);
        send(host, "runs", "java", ENDLESS_NIM, "input", "12");
        send(host, "growth", "java", NIM.replace("n % 4", "n / (n > 999 ? 0 : 1)"));
        send(host, "growth", "java", "class {");
        JsonNode outOfBounds =
                post(host, "/api/runs", "problem", "877", "language", "java", "source", NIM, "input", "[1,3]");
        note("refused", host.done(outOfBounds.get("id").asLong()));
        post(host, "/api/problems/nim-game/explain", "input", "6");
        post(host, "/api/problems/375/explain", "input", "5");
        post(host, "/api/problems/nim-game/play", "input", "6", "moves", List.of("2"));
        post(host, "/api/problems/nim-game/play", "input", "3", "second", true);
    }

    private Client enter(Client stranger, String code) {
        Object[] login = {"code", code, "name", "Zoë 队", "password", "a long password"};
        post(stranger.as(post(stranger, "/api/join", login).get("token").asText()), "/api/logout");
        teamToken = post(stranger, "/api/login", login).get("token").asText();
        stranger.joined(code, "Idle");
        return stranger.as(teamToken);
    }

    private void compete(Client host, Client team) {
        get(team, CONTEST);
        post(host, CONTEST + "/start");
        Stream.of("class {", NIM.replace("!=", "=="), WRONG_NIM)
                .forEach(source -> send(team, "submissions", "java", source, "contest", 1));
        send(team, "runs", "java", WRONG_NIM, "contest", 1);
        send(team, "runs", "java", WRONG_NIM, "contest", 1, "input", "12");
        send(team, "runs", "java", ENDLESS_NIM, "contest", 1, "input", "12");
        post(host, CONTEST + "/freeze");
        send(team, "submissions", "java", NIM, "contest", 1);
        long killed = send(team, "submissions", "python", KILLS_ITSELF, "contest", 1);
        post(host, CONTEST + "/submissions/" + killed + "/overrule");
        post(team, CONTEST + "/questions", "text", "Is 0 allowed?");
    }

    private void administer(Client host) {
        post(host, CONTEST + "/questions/1", "text", "No.", "shared", false);
        post(host, CONTEST + "/announcements", "text", "Ten minutes left.");
        post(host, CONTEST + "/extend", "by", "1h");
        post(host, CONTEST + "/teams/3", "hidden", true);
        post(host, CONTEST + "/teams/3/password");
        for (String ending : List.of("apply", "discard")) {
            post(host, CONTEST + "/rejudge", "problem", "B");
            post(host, CONTEST + "/rejudge/" + ending);
        }
        post(host, CONTEST + "/rejudge");
        Fixtures.eventually(
                "the rejudge ends",
                () -> host.get(CONTEST + "/rejudge").json().get("left").asInt() == 0);
    }

    /** All that the host and the team can read of what is stored. */
    Map<String, JsonNode> state(Client stranger) {
        List<String> paths = new ArrayList<>(List.of(
                "/api/problems",
                "/api/problems/nim-game",
                "/api/history",
                "/api/history/1",
                "/api/history/3",
                "/api/contests"));
        Stream.of("", "/problems/A", "/scoreboard", "/submissions", "/messages", "/teams", "/rejudge")
                .forEach(rest -> paths.add(CONTEST + rest));
        paths.add(CONTEST + "/export/scoreboard.json");
        submissions.forEach(
                id -> paths.addAll(List.of("/api/submissions/" + id, "/api/submissions/" + id + "/source")));
        Map<String, JsonNode> state = new java.util.TreeMap<>();
        Map.of("host", hostToken, "team", teamToken)
                .forEach((who, token) -> paths.forEach(path -> state.put(
                        "GET " + path + " #" + who, stranger.as(token).get(path).json())));
        return state;
    }

    /** Carries the contest to its end, which may be on another build than the one that began it. */
    void finish(Client stranger) {
        Client host = stranger.as(hostToken);
        send(stranger.as(teamToken), "submissions", "java", NIM, "contest", 1);
        post(host, CONTEST + "/end");
        post(host, CONTEST + "/reveal", "all", true);
        state(stranger).forEach((request, answer) -> answers.add(request + " at the end", answer));
    }

    Client team(Client stranger) {
        return stranger.as(teamToken);
    }
}
