// The kernels of threads.asc, which compiles them as Ascend C and as OpenCL C.

KERNEL void element_wise(GLOBAL const float *x, GLOBAL float *z, unsigned n) {
  const unsigned i = BLOCK(x, 0) * THREADS(x, 0) + THREAD(x, 0);
  if (i < n)
    z[i] = 2.5f * x[i] + 1.0f;
}

KERNEL void grid_stride(GLOBAL const float *x, GLOBAL float *z, unsigned n) {
  for (unsigned i = BLOCK(x, 0) * THREADS(x, 0) + THREAD(x, 0); i < n;
       i += BLOCKS(x, 0) * THREADS(x, 0))
    z[i] = 2.5f * x[i] + 1.0f;
}

KERNEL void reduction(GLOBAL const float *x, GLOBAL float *z, unsigned n) {
  SHARED float partial[BLOCK_THREADS];
  const unsigned t = THREAD(x, 0), i = BLOCK(x, 0) * THREADS(x, 0) + t;
  partial[t] = i < n ? x[i] : 0.0f;
  BARRIER();
  for (unsigned step = THREADS(x, 0) / 2; step > 0; step /= 2) {
    if (t < step)
      partial[t] += partial[t + step];
    BARRIER();
  }
  if (t == 0)
    z[BLOCK(x, 0)] = partial[0];
}

KERNEL void transpose(GLOBAL const float *x, GLOBAL float *z, unsigned n) {
  SHARED float tile[TILE_SIDE][TILE_SIDE + 1];
  const unsigned tx = THREAD(x, 0), ty = THREAD(y, 1);
  const unsigned left = BLOCK(x, 0) * TILE_SIDE, top = BLOCK(y, 1) * TILE_SIDE;
  if (left + tx < n && top + ty < n)
    tile[ty][tx] = x[(top + ty) * n + left + tx];
  BARRIER();
  if (top + tx < n && left + ty < n)
    z[(left + ty) * n + top + tx] = tile[tx][ty];
}

KERNEL void histogram(GLOBAL const float *x, GLOBAL unsigned *z, unsigned n) {
  SHARED unsigned bins[256];
  for (unsigned b = THREAD(x, 0); b < 256; b += THREADS(x, 0))
    bins[b] = 0;
  BARRIER();
  for (unsigned i = BLOCK(x, 0) * THREADS(x, 0) + THREAD(x, 0); i < n;
       i += BLOCKS(x, 0) * THREADS(x, 0))
    ATOMIC_ADD(&bins[(int)x[i]], 1u);
  BARRIER();
  for (unsigned b = THREAD(x, 0); b < 256; b += THREADS(x, 0))
    ATOMIC_ADD(&z[b], bins[b]);
}
