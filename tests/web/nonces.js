// Makes a page's nonces the same on every run, given the same seeds on the server.
(seed) => {
  crypto.getRandomValues = (bytes) => bytes.fill(seed);
  // A nonce is a digest of "room|match|commitment", and a room's code is random.
  const { encode } = TextEncoder.prototype;
  TextEncoder.prototype.encode = function (text) {
    return encode.call(this, text.replace(/^\w{6}(?=\|\d+\|\w{64}$)/, ""));
  };
};
