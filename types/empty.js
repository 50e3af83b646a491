// The entries for frameworks hold types only. This file lets a bundler follow an import of one.
export {};
