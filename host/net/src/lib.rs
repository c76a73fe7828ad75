//! WebRTC, invite codes and the page server for the local network.
