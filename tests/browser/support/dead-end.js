/** Shell lines that give a network namespace a default route, through an interface that drops every packet. */
export const deadEnd = (name) => `
  ip link set lo up
  ip link add ${name} up arp off type veth peer name beyond
  ip link set beyond up
  ip route add default dev ${name}`;
