// Empty on purpose. The types of @exodus/bytes ask for Node's, which would let src/ use Node's globals.
export {};
