package judge.web;

import java.net.Inet4Address;
import java.net.Inet6Address;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import judge.model.Refusal;

/**
 * Where the server listens, and the names that it answers to.
 *
 * @param names further host names, such as a proxy's
 * @param shown the names or whole addresses to give the room, before the machine's own
 */
public record Exposure(InetAddress address, Set<String> names, List<String> shown) {
    private static final Pattern HOST = Pattern.compile("(\\[[0-9a-f:.]+]|[a-z0-9._-]+?)\\.?(?::\\d{1,5})?");

    private static final Pattern LOOPBACK = Pattern.compile("localhost|127(\\.\\d{1,3}){3}|\\[::1]");
    private static final Pattern ADDRESS = Pattern.compile("\\d{1,3}(\\.\\d{1,3}){3}|\\[.*]");

    public Exposure(InetAddress address, Set<String> names) {
        this(address, names, List.of());
    }

    /** The host in a name, or in an address such as {@code https://judge.example:8443/}. */
    public static String hostOf(String typed) {
        Matcher host = HOST.matcher(typed.strip().toLowerCase(Locale.ROOT).replaceAll("^https?://|/$", ""));
        if (!host.matches()) {
            throw new Refusal(
                    "--name takes a host name, such as judge.example.org, or a proxy's address, such as https://judge.example.org.");
        }
        return host.group(1);
    }

    /** Whether only this machine's own user is expected. Anywhere else, everything needs a login. */
    public boolean isPrivate() {
        return address.isLoopbackAddress() && names.isEmpty();
    }

    /** A page that reaches the server through a name of its own, by DNS rebinding, fails this. */
    boolean answersTo(String hostHeader) {
        Matcher host = HOST.matcher(hostHeader.toLowerCase(Locale.ROOT));
        if (!host.matches()) {
            return false;
        }
        String name = host.group(1);
        return LOOPBACK.matcher(name).matches()
                || names.contains(name)
                || (!isPrivate() && ADDRESS.matcher(name).matches());
    }

    /** For a browser on this machine. */
    public String localUrl(int port) {
        return url(address.isAnyLocalAddress() ? InetAddress.getLoopbackAddress() : address, port);
    }

    /** For other machines, the likeliest first. */
    public List<String> networkUrls(int port) {
        Stream<String> named = shown.stream()
                .map(name -> name.strip().toLowerCase(Locale.ROOT).replaceAll("/$", ""))
                .map(name ->
                        name.contains("://") ? name : "http://" + name + (name.matches(".*:\\d+") ? "" : ":" + port));
        return Stream.concat(
                        named,
                        address.isLoopbackAddress() && !shown.isEmpty() ? Stream.empty() : ownUrls(port).stream())
                .toList();
    }

    private List<String> ownUrls(int port) {
        if (!address.isAnyLocalAddress()) {
            return List.of(url(address, port));
        }
        try {
            List<String> urls = new ArrayList<>();
            for (NetworkInterface card : Collections.list(NetworkInterface.getNetworkInterfaces())) {
                if (card.isUp() && !card.isLoopback() && !card.getName().matches("(docker|br-|veth|virbr|vmnet).*")) {
                    card.inetAddresses()
                            .filter(Inet4Address.class::isInstance)
                            .forEach(own -> urls.add(url(own, port)));
                }
            }
            return urls.isEmpty() ? List.of(localUrl(port)) : urls;
        } catch (SocketException unknown) {
            return List.of(localUrl(port));
        }
    }

    private static String url(InetAddress host, int port) {
        return "http://" + (host instanceof Inet6Address ? "[" + host.getHostAddress() + "]" : host.getHostAddress())
                + ":" + port;
    }
}
