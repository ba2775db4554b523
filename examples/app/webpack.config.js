'use strict'

const HtmlWebpackPlugin = require('html-webpack-plugin')
const { VueLoaderPlugin } = require('vue-loader')
const { VueTemplatePlugin } = require('vue-template-compiler-native/webpack')

module.exports = {
  entry: './src/main.js',
  devtool: 'source-map',
  module: {
    rules: [
      { test: /\.vue$/, loader: 'vue-loader' },
      { test: /\.css$/, use: ['vue-style-loader', { loader: 'css-loader', options: { esModule: false } }] },
      { test: /\.svg$/, type: 'asset/resource' }
    ]
  },
  plugins: [new VueLoaderPlugin(), new VueTemplatePlugin(), new HtmlWebpackPlugin({ title: 'Reading list' })],
  devServer: { host: '127.0.0.1' }
}
